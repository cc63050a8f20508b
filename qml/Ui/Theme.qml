pragma Singleton
import QtQuick

// The palette, the type scale and the one unit that every size comes from. The window feeds it.
QtObject {
    // The safe area of the window. It is one value, so that a resize lays everything out once.
    property size area: Qt.size(1280, 720)

    property bool calm: false
    property bool lowReach: false
    property bool leftHanded: false
    property bool highContrast: false
    property bool readAloud: false
    property bool oneSwitch: false
    property bool mirrored: false
    property real textScale: 1
    // The share of particles worth drawing; it falls when frames run late.
    property real effects: 1
    property bool mouseInUse: false

    // A right-to-left language and a left-handed pupil each swap the sides of a screen.
    readonly property bool flipped: leftHanded !== mirrored
    // For rows of keys and for text. Sums, keypads, boards and rods do not follow them.
    readonly property int direction: mirrored ? Qt.RightToLeft : Qt.LeftToRight
    readonly property int leading: mirrored ? Text.AlignRight : Text.AlignLeft
    readonly property int trailing: mirrored ? Text.AlignLeft : Text.AlignRight
    readonly property bool portrait: area.height > area.width
    // The device's pixels in one of QML's.
    property real pixelRatio: 1
    // Layouts may count on 133 x 100 units in landscape and 100 x 150 in portrait.
    readonly property real unit: Math.max(1, area.height > area.width ? Math.min(area.width / 100, area.height / 150) : Math.min(area.width / 133, area.height / 100))

    readonly property real gap: Math.round(1.5 * unit)
    readonly property real margin: Math.round(2 * unit)
    readonly property real corner: Math.round(2.4 * unit)
    readonly property real outline: Math.max(2, Math.round(0.35 * unit))
    readonly property real lip: Math.round(1.1 * unit)
    readonly property real target: Math.max(44, Math.round(8.4 * unit))
    // The strip that holds pause, help and mute: at the top, or at the bottom for low reach.
    readonly property real chrome: target + margin

    // Type sizes, in units.
    readonly property real small: 2.7
    readonly property real body: 3.3
    readonly property real heading: 4.6
    readonly property real title: 6
    readonly property string font: "Andika"
    // Andika leaves room for stacked accents, which makes wrapped lines drift apart. Hindi's font has none to spare.
    property real lineHeight: 0.75

    readonly property color ink: highContrast ? "#000000" : "#2b2a4c"
    readonly property color softInk: highContrast ? "#000000" : "#5c5878"
    readonly property color paper: "#fdf3e1"
    readonly property color card: "#fffdf8"
    readonly property color sand: "#ecd9b6"
    readonly property color sun: "#ffc93c"
    readonly property color orange: "#ff8a3d"
    readonly property color coral: "#f2594b"
    readonly property color magenta: "#e8489b"
    readonly property color violet: "#8a5cf0"
    readonly property color sky: "#5bb8f5"
    readonly property color teal: "#2fc4b2"
    readonly property color leaf: "#6fcf5b"
    readonly property color brass: "#e0a93b"
    readonly property color scrim: "#b32b2a4c"

    readonly property color rightFill: "#d4edda"
    readonly property color rightEdge: "#28a745"
    readonly property color wrongFill: "#f8d7da"
    readonly property color wrongEdge: "#dc3545"

    // Durations, in milliseconds.
    readonly property int quick: 120
    readonly property int beat: 300

    // For the place of something that moves. On a dense screen, whole numbers would make it step.
    function onAPixel(place: real): real {
        return Math.round(place * pixelRatio) / pixelRatio;
    }

    function pixelSize(units: real): int {
        return Math.max(1, Math.round(units * unit * textScale));
    }

    // What text may shrink to. Large text does not raise it, or what fitted would cease to.
    function leastPixelSize(units: real): int {
        return Math.max(1, Math.round(units * unit));
    }

    // Where something goes that starts `x` along a line of reading.
    function sideways(x: real, breadth: real, room: real): real {
        return mirrored ? room - x - breadth : x;
    }

    // Whether an icon points along the line of reading, and so turns round with it.
    function turnsRound(glyph: string): bool {
        return mirrored && ["back", "next", "previous", "undo", "redo"].includes(glyph);
    }

    // A length that is `pixels` long on a 1920 x 1080 screen.
    function scaled(pixels: real): real {
        return pixels * unit / 10.8;
    }
}
