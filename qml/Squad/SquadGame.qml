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
    // The results card has been put aside for one of these.
    readonly property bool lookingBack: replaying || squad.luck.open
    property bool atLadder: false
    // A bout's results have been put aside for its chart.
    property bool peeking: false

    function showBoutResults(): void {
        peeking = false;
        boutResults.open = true;
    }

    function closeDialog(): bool {
        if (question.open)
            squad.asking.close();
        else if (squad.luck.open)
            squad.luck.open = false;
        else if (peeking)
            showBoutResults();
        else if (replaying)
            squad.replay.close();
        else if (options.open)
            options.open = false;
        else if (atMenu && atLadder)
            atLadder = false;
        else
            return false;
        return true;
    }

    dialogOpen: options.open || results.open || boutResults.open || question.open || squad.luck.open
    demonstration: (atMenu && !game.assigned ? atLadder : squad.climbing) ? ofLadder : ofMatch
    gameToggle: SettingToggle {
        readonly property bool coachable: !root.squad.play.twoPlayers && !root.squad.climbing && !root.game.assigned

        setUp: root.squad.setUp
        setting: coachable ? "coach" : "music"
        glyph: coachable ? "percent" : "music"
        label: coachable ? qsTr("Odds coach") : qsTr("Music")
    }
    gameKeys: MenuKey {
        visible: root.atMenu
        atMenu: root.atMenu
        atFirstPage: !root.atLadder
        optionsName: options.title
        onOptionsWanted: options.open = true
        onBackWanted: root.atLadder = false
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
            wanted: root.game.stage === GameModel.Results && !root.squad.climbing && !root.lookingBack
            onHomeWanted: root.homeWanted()
        },
        BoutResults {
            id: boutResults

            squad: root.squad
            wanted: root.game.stage === GameModel.Results && root.squad.climbing && !root.peeking
            onHomeWanted: root.homeWanted()
            onPeekWanted: root.peeking = true
        },
        AskingSheet {
            id: question

            open: root.squad.asking.open && !root.game.paused
            asking: root.squad.asking
        },
        LuckSheet {
            open: root.squad.luck.open && root.game.stage === GameModel.Results
            luck: root.squad.luck
        }
    ]
    onAtMenuChanged: peeking = false
    onLookingBackChanged: {
        if (!lookingBack && game.stage === GameModel.Results)
            Qt.callLater(() => results.open = results.wanted);
    }
    onAtLadderChanged: Feedback.screenChanged()
    onPlayingChanged: {
        if (playing)
            atLadder = squad.climbing;
    }

    Component {
        id: ofMatch

        Demonstration {}
    }

    Component {
        id: ofLadder

        LadderHelp {}
    }

    Lawn {
        anchors.fill: parent
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && !root.atLadder
        sourceComponent: MenuScreen {
            setUp: root.squad.setUp
            newcomer: root.squad.newcomer
            onStartWanted: root.squad.start()
            onGuideWanted: root.squad.startGuided()
            onLadderWanted: root.atLadder = true
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.atLadder
        sourceComponent: LadderScreen {
            ladder: root.squad.ladder
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu && root.squad.climbing
        sourceComponent: BoutScreen {
            squad: root.squad
            peeking: root.peeking
            lastWords: boutResults.lastWords
            onResultsWanted: root.showBoutResults()
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu && !root.squad.climbing
        sourceComponent: PlayScreen {
            squad: root.squad
        }
    }
}
