import QtQuick
import Numberyard.Ui

// Leaves the live view. In a class game it ends that for every child, and so takes two taps.
Key {
    id: root

    required property bool playing

    signal leaving

    objectName: playing ? "endClassGame" : "closeLive"
    color: confirm.running ? Theme.sun : Theme.card
    icon: confirm.running ? "warning" : playing ? "cross" : "home"
    name: confirm.running ? confirm.question : playing ? qsTr("End the game") : qsTr("Home")
    onPlayingChanged: confirm.stop()
    onTapped: {
        if (!playing || confirm.settle())
            leaving();
    }

    ConfirmTimer {
        id: confirm
    }
}
