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
        Flash
    }

    readonly property SorobanModel soroban: game as SorobanModel
    property int sheet: SorobanGame.NoSheet
    property bool choosingLesson: false

    function closeDialog(): bool {
        if (game.paused)
            return false;
        if (entry.open)
            soroban.entry.close();
        else if (sheet !== SorobanGame.NoSheet)
            sheet = SorobanGame.NoSheet;
        else if (atMenu && choosingLesson)
            choosingLesson = false;
        else
            return false;
        return true;
    }

    function choose(mode: int): void {
        if (mode === TaskModel.Lesson)
            choosingLesson = true;
        else if (mode === TaskModel.Explore)
            soroban.explore();
        else if (mode === TaskModel.ShowMe)
            soroban.entry.askForSum();
        else
            sheet = mode === TaskModel.Practice ? SorobanGame.Practice : SorobanGame.Flash;
    }

    dialogOpen: sheet !== SorobanGame.NoSheet || entry.open || results.open
    onChoosingLessonChanged: Feedback.screenChanged()
    demonstration: Demonstration {}
    gameKeys: MenuKey {
        visible: !root.game.assigned
        atMenu: root.atMenu
        atFirstPage: !root.choosingLesson
        optionsName: looks.title
        // A lesson is kept where it was left.
        costly: root.playing && root.soroban.task.mode !== TaskModel.Lesson && root.soroban.task.index > 0
        onOptionsWanted: root.sheet = SorobanGame.Looks
        onBackWanted: root.choosingLesson = false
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
        EntrySheet {
            id: entry

            open: root.soroban.entry.open && !root.game.paused
            entry: root.soroban.entry
        },
        Results {
            id: results

            soroban: root.soroban
            wanted: root.game.stage === GameModel.Results
            onHomeWanted: root.homeWanted()
        }
    ]
    onAtMenuChanged: sheet = SorobanGame.NoSheet

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && !root.choosingLesson
        sourceComponent: MenuScreen {
            soroban: root.soroban
            onChosen: mode => root.choose(mode)
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.choosingLesson
        sourceComponent: LessonScreen {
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
        }
    }
}
