import QtQuick

// The light of a time of day. It holds still within a period, since each change redraws what it lights.
QtObject {
    property real day: 0.45

    // Dawn is 0, then morning, midday, afternoon, dusk, and night is 5; fractional during a fade.
    readonly property real period: past(0.17) + past(0.33) + past(0.67) + past(0.83) + past(0.92)

    // For Art's light and wash: the near land, the hills, the mountains and the clouds.
    readonly property color land: blend(["#fff2d4", "#ffffff", "#ffffff", "#fff0cc", "#e078c0", "#5a78c0"])
    readonly property color nearWash: blend(["#14ffc04d", "#00ffd9a0", "#00ffd9a0", "#17ffa64d", "#8a42288c", "#591a2260"])
    readonly property color hillWash: blend(["#30ffd98a", "#14e6f4ff", "#00ffd9a0", "#33ffa65c", "#7a8c3c9c", "#59243070"])
    readonly property color far: blend(["#fff0f0", "#ffffff", "#ffffff", "#ffe8e0", "#ffb0b0", "#6478a8"])
    readonly property color farWash: blend(["#38ffd0c0", "#1fe6f4ff", "#00ffd9c0", "#66d870a0", "#73d8508c", "#802c3a68"])
    readonly property color cloud: blend(["#fff8e8", "#ffffff", "#ffffff", "#fff4e8", "#ffc8a8", "#4a5878"])
    readonly property color sun: blend(["#fffaf0", "#ffffff", "#ffffff", "#fffaf0", "#fff0e0", "#ff9a80"])
    readonly property color halo: blend(["#fff0c0", "#fff0c0", "#fff0c0", "#fff0c0", "#ffa870", "#ff7060"])
    // Characters and vehicles stay brighter than the land, so that they stand out from it.
    readonly property color cast: blend(["#fff4e4", "#ffffff", "#ffffff", "#fff4e4", "#ffe6dc", "#a8b0e0"])
    readonly property color buildings: blend(["#fff4e0", "#ffffff", "#ffffff", "#fff0d8", "#e0a8c8", "#7c88c4"])
    readonly property color buildingWash: blend(["#14ffd98a", "#00e6f4ff", "#00ffd9a0", "#14ffa65c", "#4d6a3596", "#40243070"])
    readonly property color steam: blend(["#fffaf0", "#ffffff", "#ffffff", "#fffaf4", "#ffece4", "#b8c0e8"])
    // What shows through a window. Not quite opaque: holes in what lies behind make that slower to draw.
    readonly property color indoors: Qt.alpha(Qt.tint("#a8dcf0", Qt.alpha("#ffdf80", lamps)), 0.99)
    // How far the sun glows low, lamps are lit, and night has fallen: 0..1.
    readonly property real lowSun: 1 - past(0.17) + past(0.67) - night
    readonly property real lamps: past(0.83)
    readonly property real night: past(0.92)

    // 0 before a boundary and 1 after it. A fade has eight steps: enough for the eye, and few redraws.
    function past(boundary: real): real {
        return Math.max(0, Math.min(1, Math.round(8 * (day - boundary) / 0.05) / 8 + 0.5));
    }

    // What Art makes of a colour of the near land, for plain ground that must match a drawing.
    function onLand(name: string): color {
        const paint = Qt.color(name);
        return Qt.tint(Qt.rgba(paint.r * land.r, paint.g * land.g, paint.b * land.b, 1), nearWash);
    }

    function blend(colors: list<string>): color {
        const from = Qt.color(colors[Math.floor(period)]);
        const to = Qt.color(colors[Math.ceil(period)]);
        const share = period % 1;
        return Qt.rgba(from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                       from.b + (to.b - from.b) * share, from.a + (to.a - from.a) * share);
    }
}
