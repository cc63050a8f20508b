import QtQuick
import Numberyard.Art
import Numberyard.Loading

// What is being typed on a sheet, over a word of advice or the reason that it was refused.
Column {
    id: root

    property alias text: field.text
    property string advice
    property string refusal

    spacing: Math.round(Theme.unit)
    Digits.chosen: false

    TypedField {
        id: field

        width: root.width
        height: Math.round(14 * Theme.unit)
    }

    Plate {
        width: root.width
        height: Math.round(8.5 * Theme.unit)
        radius: Theme.corner
        color: root.refusal === "" ? "transparent" : Theme.wrongFill

        Caption {
            objectName: "refusal"
            anchors.fill: parent
            anchors.leftMargin: Theme.gap
            anchors.rightMargin: Theme.gap
            icon: root.refusal === "" ? "" : "warning"
            text: root.refusal || root.advice
        }
    }
}
