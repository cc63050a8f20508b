pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// MathMaster: its screens and dialogs, inside the shared frame.
GameFrame {
    id: root

    enum Page {
        Welcome,
        Levels,
        Chapters,
        Editor
    }

    readonly property AlgebraModel algebra: game as AlgebraModel
    // Where leaving a level comes back to.
    property int page: AlgebraGame.Welcome

    function closeDialog(): bool {
        if (!atMenu || page === AlgebraGame.Welcome)
            return false;
        if (entry.open)
            algebra.editor.close();
        else if (options.open)
            options.open = false;
        else
            page = page === AlgebraGame.Levels ? AlgebraGame.Welcome : AlgebraGame.Levels;
        return true;
    }

    dialogOpen: options.open || entry.open || results.open
    demonstration: Demonstration {
        choosing: root.atMenu ? root.page === AlgebraGame.Chapters || root.algebra.lessonChooses : root.algebra.work.choosing
    }
    gameToggle: SettingToggle {
        setting: "worms"
        glyph: "worm"
        label: qsTr("Worms")
        setUp: root.algebra.setUp
    }
    gameKeys: MenuKey {
        visible: !root.game.assigned && (!root.atMenu || root.page !== AlgebraGame.Welcome)
        atMenu: root.atMenu
        atFirstPage: root.page === AlgebraGame.Levels
        optionsName: options.title
        costly: root.playing && root.algebra.work.phase === WorkModel.Solving && root.algebra.work.opened > 0
        onOptionsWanted: options.open = true
        onBackWanted: root.page = AlgebraGame.Levels
        onMenuWanted: root.game.showSetUp()
    }
    dialogs: [
        OptionsSheet {
            id: options

            setUp: root.algebra.setUp
            onClosed: open = false
        },
        EntrySheet {
            id: entry

            editor: root.algebra.editor
        },
        Results {
            id: results

            algebra: root.algebra
            wanted: !root.atMenu && root.algebra.work.phase === WorkModel.Ended && !root.game.paused
            onHomeWanted: root.homeWanted()
        }
    ]
    onPageChanged: {
        Feedback.screenChanged();
        (downpour.item as Downpour)?.wake();
    }
    onPlayingChanged: page = algebra.work.inChapter ? AlgebraGame.Chapters : AlgebraGame.Levels

    Lazy {
        id: downpour

        anchors.fill: parent
        active: root.atMenu
        sourceComponent: Downpour {
            covered: !enabled || root.page === AlgebraGame.Editor
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === AlgebraGame.Welcome
        sourceComponent: WelcomeScreen {
            moving: (downpour.item as Downpour)?.moving ?? false
            onDone: root.page = AlgebraGame.Levels
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === AlgebraGame.Levels
        sourceComponent: MenuScreen {
            algebra: root.algebra
            onWelcomeWanted: root.page = AlgebraGame.Welcome
            onEditorWanted: root.page = AlgebraGame.Editor
            onChaptersWanted: root.page = AlgebraGame.Chapters
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === AlgebraGame.Chapters
        sourceComponent: ChapterScreen {
            algebra: root.algebra
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === AlgebraGame.Editor
        sourceComponent: EditorScreen {
            algebra: root.algebra
        }
    }

    RepaintArea {
        readonly property real seconds: (downpour.item as Downpour)?.seconds ?? 0

        anchors.fill: parent
        visible: root.atMenu
        onSecondsChanged: update()
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu
        sourceComponent: PlayScreen {
            algebra: root.algebra
        }
    }
}
