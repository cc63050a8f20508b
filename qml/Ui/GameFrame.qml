import QtQuick
import Numberyard.GameKit

// What surrounds every game: pause, mute, help, and the way home. The game's screens go inside.
Item {
    id: root

    required property GameModel game
    required property Preferences preferences
    property alias demonstration: help.info
    property alias gameToggle: pause.gameToggle
    // The help key's objectName, which scripts that drive Photon Forge rely on.
    property string helpName: "help"
    // Keys of the game's own, beside pause.
    property alias gameKeys: extras.data
    // The game's own dialogs, and whether one of them is open.
    property alias dialogs: dialogLayer.data
    property bool dialogOpen: false
    default property alias screens: screenLayer.data

    readonly property bool atMenu: game.stage === GameModel.SetUp
    readonly property bool playing: game.stage === GameModel.Playing

    signal homeWanted

    // Escape reaches this first, unless the help is open. Returns whether it closed a dialog of the game's own.
    function closeDialog(): bool {
        return false;
    }

    data: [
        Item {
            id: screenLayer

            // Not anchors, which take effect only after the screens have been laid out once.
            width: root.width
            height: root.height
            // An assignment has no menus, not even behind the first help.
            visible: !root.atMenu || !root.game.assigned
            enabled: !pause.open && !help.open && !root.dialogOpen
        },
        Item {
            id: dialogLayer

            width: root.width
            height: root.height
            visible: !help.open
        },
        PauseSheet {
            id: pause

            open: root.game.paused && !root.game.helping
            game: root.game
            preferences: root.preferences
            onHomeWanted: root.homeWanted()
        },
        HelpSheet {
            id: help

            game: root.game
        },
        Chrome {
            preferences: root.preferences
            available: screenLayer.enabled
            trailingAvailable: !help.open
            leading: [
                Key {
                    objectName: root.playing ? "pause" : "home"
                    icon: root.playing ? "pause" : "home"
                    name: root.playing ? qsTr("Pause") : qsTr("Home")
                    onTapped: root.playing ? root.game.pause() : root.homeWanted()
                },
                Row {
                    id: extras

                    visible: screenLayer.visible
                }
            ]
            trailing: Key {
                objectName: root.helpName
                icon: "help"
                name: help.title
                onTapped: root.game.showHelp()
            }
        }
    ]
}
