import QtQuick
import Numberyard.Ui

// A racer's face beside the laps that they have run. Set the height.
Item {
    id: root

    required property string who
    required property int laps

    objectName: "lapCounter"
    width: height * 1.8

    Plate {
        x: root.height * 0.3
        y: root.height * 0.24
        width: root.width - x
        height: root.height * 0.72
        radius: height / 2
        color: root.who === "pupil" ? Theme.sun : Theme.card
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }

    Face {
        who: root.who
        width: root.height
        height: root.height
    }

    Label {
        x: root.height * 0.98
        y: root.height * 0.58 - height / 2
        width: root.height * 0.68
        text: root.laps
        // The badge does not grow with the text scale.
        size: root.height * (root.laps < 10 ? 0.56 : 0.46) / Theme.unit / Theme.textScale
        horizontalAlignment: Text.AlignHCenter
    }
}
