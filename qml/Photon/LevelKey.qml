import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// One level of the campaign: a map of it, its number, and its stars or its lock.
Key {
    id: root

    required property levelCard card

    readonly property bool hasMap: height > 13 * Theme.unit
    readonly property real wordsLeft: hasMap ? map.x + map.width : 0

    function spot(letter: string, x: int, y: int): string {
        const dot = (fill, round) => `<rect x="${x + 0.08}" y="${y + 0.08}" width=".84" height=".84" rx="${round}" fill="${fill}"/>`;
        if (letter === ".")
            return "";
        if (letter === "#")
            return dot("#5b639e", 0.15);
        if ("TRGB".includes(letter))
            return dot(Lights.glows["TRGB".indexOf(letter)], 0.5);
        if ("rgb".includes(letter))
            return dot(Lights.glows["rgb".indexOf(letter) + 1], 0.1);
        if ("/S\\Z".includes(letter))
            return `<path d="M${x + 0.2} ${y + ("/S".includes(letter) ? 0.8 : 0.2)}l.6 ${"/S".includes(letter) ? -0.6 : 0.6}" stroke="#d9ccff" stroke-width=".3" stroke-linecap="round"/>`;
        return dot(Theme.sun, 0.25);
    }

    function drawing(): string {
        const size = card.rows.length;
        const spots = card.rows.map((row, y) => row.split("").map((letter, x) => spot(letter, x, y)).join("")).join("");
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.5 -.5 ${size + 1} ${size + 1}"><rect x="-.5" y="-.5" width="${size + 1}" height="${size + 1}" rx="${0.13 * size}" fill="${Lights.bench}"/>${spots}</svg>`;
    }

    objectName: "level-button"
    name: card.open ? qsTr("%1. %2").arg(card.number).arg(card.title) : qsTr("Level %1, locked").arg(card.number)
    enabled: card.open
    color: primary ? Theme.sun : card.open ? Theme.card : "#b9b6d3"

    Art {
        id: map

        visible: root.hasMap
        x: Math.round(Theme.unit)
        y: Math.round((parent.height - height) / 2)
        width: Math.round(Math.min(parent.height - 2 * x, 0.46 * root.width))
        height: width
        markup: root.hasMap ? root.drawing() : ""
        opacity: root.card.open ? 1 : 0.6
    }

    Label {
        id: number

        x: root.wordsLeft
        y: Math.round((parent.height - height - stars.height) / 2)
        width: root.width - x
        height: Math.round((root.hasMap ? 7 : 4.4) * Theme.unit)
        text: root.card.number
        size: (root.hasMap ? 6 : 4) / Theme.textScale
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Stars {
        id: stars

        visible: root.card.open
        anchors.horizontalCenter: number.horizontalCenter
        y: number.y + number.height
        won: root.card.stars
        size: Math.min(root.hasMap ? 4.4 : 3.2, 0.29 * number.width / Theme.unit)
    }

    Icon {
        visible: !root.card.open
        anchors.horizontalCenter: number.horizontalCenter
        y: stars.y
        glyph: "lock"
        size: stars.size
    }
}
