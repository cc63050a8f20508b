import QtQuick
import Numberyard.Ui

// The seconds left of the reveal or the turn. It pulses red for the last three.
Plate {
    id: root

    required property int seconds

    visible: seconds > 0
    width: Theme.target + Math.round(2 * Theme.unit)
    height: width
    radius: width / 2
    color: seconds <= 3 ? Tokens.danger : Theme.card
    edgeColor: Theme.ink
    edgeWidth: 2 * Theme.outline
    onSecondsChanged: {
        if (seconds <= 3 && !Theme.calm)
            clockPulse.restart();
    }

    NumberAnimation on scale {
        id: clockPulse

        running: false
        from: 1.25
        to: 1
        duration: 400
        easing.type: Easing.OutBack
    }

    Label {
        objectName: "clock"
        anchors.centerIn: parent
        text: root.seconds
        size: Theme.title
    }
}
