import QtQuick
import Numberyard.Ui

// What is on an answer tile: the numeral, and as many pips for a child who still counts.
Item {
    id: root

    required property int number

    // Numbers five apart share a colour, as they share a column of the ten-frame.
    readonly property list<color> tones: ["#ffd966", "#ffb580", "#a5e394", "#9bd4fa", "#d2bcff"]
    readonly property color tone: tones[(number + 4) % 5]

    function pips(): string {
        const indent = 5 * Math.max(0, 5 - number);
        let dots = "";
        for (let pip = 0; pip < number; ++pip)
            dots += `<circle cx="${indent + 5 + pip % 5 * 10}" cy="${5 + Math.floor(pip / 5) * 10}" r="3.9"/>`;
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 20">${dots}</svg>`;
    }

    Label {
        width: root.width
        y: Math.round(0.03 * root.height)
        height: Math.round(0.66 * root.height)
        text: root.number
        size: 0.64 * root.height / Theme.unit / Theme.textScale
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((root.number > 5 ? 0.69 : 0.74) * root.height)
        width: Math.round(2.5 * height)
        height: Math.round(0.23 * root.height)
        markup: root.pips()
        wash: Theme.softInk
    }
}
