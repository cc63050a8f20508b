pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Input
import Numberyard.Loading

// The pause menu of every game.
Sheet {
    id: root

    required property GameModel game
    required property Preferences preferences
    // A Toggle of the game's own.
    property Component gameToggle

    signal homeWanted

    objectName: "pauseSheet"
    title: game.lessonWaiting ? qsTr("Your last game, or the lesson?") : qsTr("Paused")
    controls: Column {
        spacing: Theme.margin

        Row {
            id: actions

            readonly property real side: Math.floor(0.29 * width)

            width: parent.width
            spacing: Theme.gap
            layoutDirection: Theme.direction
            ActionGroup.name: root.title

            Key {
                objectName: "pauseHome"
                width: actions.side
                height: resume.height
                icon: "home"
                text: qsTr("Home")
                onTapped: root.homeWanted()
            }

            MainKey {
                id: resume

                objectName: "resume"
                width: actions.width - 2 * (actions.side + actions.spacing)
                height: Math.round(16 * Theme.unit)
                text: qsTr("Carry on")
                onTapped: root.game.resume()
            }

            Key {
                objectName: "giveUp"
                width: actions.side
                height: resume.height
                color: confirm.running || root.game.lessonWaiting ? Theme.sun : Theme.card
                icon: confirm.running ? "warning" : root.game.lessonWaiting ? "lesson" : "again"
                text: confirm.running ? confirm.question : root.game.lessonWaiting ? qsTr("The lesson") : root.game.assigned ? qsTr("Start again") : qsTr("New game")
                onTapped: {
                    if (confirm.settle())
                        root.game.showSetUp();
                }

                ConfirmTimer {
                    id: confirm
                }
            }
        }

        ComfortToggles {
            id: toggles

            width: parent.width
            preferences: root.preferences

            Lazy {
                width: toggles.cell
                sourceComponent: root.gameToggle
            }
        }
    }
}
