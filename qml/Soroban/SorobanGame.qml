pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Soroban.Model
import Numberyard.Ui

// Soroban: its screens and dialogs, inside the shared frame.
GameFrame {
    id: root

    enum Overlay {
        NoSheet,
        Looks,
        Practice,
        Flash,
        Kyu,
        HandIn
    }

    enum Page {
        Modes,
        Lessons,
        Ladder,
        Road
    }

    readonly property SorobanModel soroban: game as SorobanModel
    property int sheet: SorobanGame.NoSheet
    property int page: SorobanGame.Modes

    function closeDialog(): bool {
        if (game.paused)
            return false;
        if (entry.open)
            soroban.entry.close();
        else if (sheet !== SorobanGame.NoSheet)
            sheet = SorobanGame.NoSheet;
        else if (atMenu && page !== SorobanGame.Modes)
            page = SorobanGame.Modes;
        else
            return false;
        return true;
    }

    function choose(mode: int): void {
        if (mode === TaskModel.Lesson)
            page = SorobanGame.Lessons;
        else if (mode === TaskModel.Paper || mode === TaskModel.Anzan)
            page = mode === TaskModel.Paper ? SorobanGame.Ladder : SorobanGame.Road;
        else if (mode === TaskModel.Explore)
            soroban.explore();
        else if (mode === TaskModel.ShowMe)
            soroban.entry.askForSum();
        else
            sheet = mode === TaskModel.Practice ? SorobanGame.Practice : SorobanGame.Flash;
    }

    dialogOpen: sheet !== SorobanGame.NoSheet || entry.open || results.open || marks.open
    onPageChanged: Feedback.screenChanged()
    demonstration: Demonstration {}
    gameKeys: MenuKey {
        visible: !root.game.assigned
        atMenu: root.atMenu
        atFirstPage: root.page === SorobanGame.Modes
        optionsName: looks.title
        // A lesson is kept where it was left.
        costly: root.playing && root.soroban.task.mode !== TaskModel.Lesson && (root.soroban.task.index > 0 || root.soroban.task.mode === TaskModel.Paper)
        onOptionsWanted: root.sheet = SorobanGame.Looks
        onBackWanted: root.page = SorobanGame.Modes
        onMenuWanted: root.game.showSetUp()
    }
    dialogs: [
        LooksSheet {
            id: looks

            open: root.sheet === SorobanGame.Looks && !root.game.paused
            soroban: root.soroban
            onClosed: root.sheet = SorobanGame.NoSheet
        },
        PracticeSheet {
            open: root.sheet === SorobanGame.Practice
            setUp: root.soroban.setUp
            onClosed: root.sheet = SorobanGame.NoSheet
            onStartWanted: root.soroban.practise()
        },
        FlashSheet {
            open: root.sheet === SorobanGame.Flash
            seconds: root.soroban.flashSeconds(root.soroban.setUp.chosen["flashSpeed"])
            setUp: root.soroban.setUp
            onClosed: root.sheet = SorobanGame.NoSheet
            onStartWanted: root.soroban.flash()
        },
        KyuSheet {
            open: root.sheet === SorobanGame.Kyu
            soroban: root.soroban
            onClosed: root.sheet = SorobanGame.NoSheet
        },
        HandInSheet {
            open: root.sheet === SorobanGame.HandIn && !root.game.paused
            paper: root.soroban.paper
            onClosed: root.sheet = SorobanGame.NoSheet
        },
        EntrySheet {
            id: entry

            open: root.soroban.entry.open && !root.game.paused
            entry: root.soroban.entry
        },
        Results {
            id: results

            soroban: root.soroban
            wanted: root.game.stage === GameModel.Results && summary.mode !== TaskModel.Paper
            onHomeWanted: root.homeWanted()
        },
        PaperResults {
            id: marks

            soroban: root.soroban
            wanted: root.game.stage === GameModel.Results && summary.mode === TaskModel.Paper
            onHomeWanted: root.homeWanted()
        }
    ]
    onAtMenuChanged: sheet = SorobanGame.NoSheet
    onPlayingChanged: sheet = SorobanGame.NoSheet

    Connections {
        target: root.soroban.paper

        function onFilled(): void {
            root.sheet = SorobanGame.HandIn;
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === SorobanGame.Modes
        sourceComponent: MenuScreen {
            soroban: root.soroban
            onChosen: mode => root.choose(mode)
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === SorobanGame.Lessons
        sourceComponent: LessonScreen {
            soroban: root.soroban
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === SorobanGame.Ladder
        sourceComponent: LadderScreen {
            ladder: root.soroban.ladder
            onChosen: kyu => {
                root.soroban.ladder.kyu = kyu;
                root.sheet = SorobanGame.Kyu;
            }
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === SorobanGame.Road
        sourceComponent: RoadScreen {
            soroban: root.soroban
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu
        sourceComponent: PlayScreen {
            soroban: root.soroban
            onLooksWanted: root.sheet = SorobanGame.Looks
            onHandInWanted: root.sheet = SorobanGame.HandIn
        }
    }
}
