pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Squad.Model
import Numberyard.Ui

// Squad RPS: its screens and dialogs, inside the shared frame.
GameFrame {
    id: root

    readonly property SquadModel squad: game as SquadModel
    readonly property bool replaying: squad.replay.open

    function closeDialog(): bool {
        if (!options.open && !replaying)
            return false;
        options.open = false;
        squad.replay.close();
        return true;
    }

    dialogOpen: options.open || results.open
    demonstration: Demonstration {}
    gameToggle: SettingToggle {
        readonly property bool coachable: !root.squad.play.twoPlayers && !root.game.assigned

        setUp: root.squad.setUp
        setting: coachable ? "coach" : "music"
        glyph: coachable ? "percent" : "music"
        label: coachable ? qsTr("Odds coach") : qsTr("Music")
    }
    gameKeys: Key {
        objectName: "options"
        visible: root.atMenu
        icon: "settings"
        name: options.title
        onTapped: options.open = true
    }
    dialogs: [
        OptionsSheet {
            id: options

            setUp: root.squad.setUp
            onClosed: open = false
        },
        Results {
            id: results

            squad: root.squad
            wanted: root.game.stage === GameModel.Results && !root.replaying
            onHomeWanted: root.homeWanted()
        }
    ]
    onReplayingChanged: {
        if (!replaying && game.stage === GameModel.Results)
            Qt.callLater(() => results.open = results.wanted);
    }

    Lawn {
        anchors.fill: parent
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu
        sourceComponent: MenuScreen {
            setUp: root.squad.setUp
            onStartWanted: root.squad.start()
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu
        sourceComponent: PlayScreen {
            squad: root.squad
        }
    }
}
