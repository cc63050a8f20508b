import QtQuick
import Numberyard.Ui

// A move, on a brass plate. Gold is done to both sides, and the rest only rewrites them.
Plate {
    id: root

    required property string text
    readonly property bool rewrites: ["swap", "× ÷", "+ −", "( )"].includes(text)

    objectName: "moveChip"
    visible: text !== ""
    width: Math.round(height * (text === "swap" ? 1.4 : 0.5 + 0.55 * (text.length - (text.includes(" ÷ ") ? 4 : 0))))
    radius: height / 4
    color: rewrites ? Phosphor.pale : Phosphor.gold
    edgeColor: "#6b4a00"
    edgeWidth: Theme.outline

    Inscription {
        anchors.fill: parent
        anchors.margins: Theme.outline
        text: root.text === "swap" ? "" : root.text
        light: "#14110a"
    }

    Icon {
        anchors.centerIn: parent
        glyph: root.text === "swap" ? "swap" : ""
        size: 0.8 * root.height / Theme.unit
    }
}
