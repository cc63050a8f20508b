pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Input

// How to play. The game supplies its demonstration as `info`.
Sheet {
    id: root

    required property GameModel game

    objectName: "helpSheet"
    open: game.helping
    title: qsTr("How to play")
    breadth: 108
    controls: Item {
        height: play.height
        ActionGroup.name: root.title

        MainKey {
            id: play

            objectName: "closeHelp"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.round(48 * Theme.unit)
            text: qsTr("Let's play")
            onTapped: root.game.closeHelp()
        }
    }
}
