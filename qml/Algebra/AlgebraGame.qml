pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// MathMaster: its screens and dialogs, inside the shared frame.
GameFrame {
    id: root

    readonly property AlgebraModel algebra: game as AlgebraModel
    // Where leaving a level comes back to: "welcome", "levels" or "editor".
    property string page: "welcome"

    function closeDialog(): bool {
        if (!atMenu || page === "welcome")
            return false;
        if (entry.open)
            algebra.editor.close();
        else if (options.open)
            options.open = false;
        else
            page = page === "editor" ? "levels" : "welcome";
        return true;
    }

    dialogOpen: options.open || entry.open || results.open
    demonstration: Demonstration {}
    gameToggle: SettingToggle {
        setting: "worms"
        glyph: "worm"
        label: qsTr("Worms")
        setUp: root.algebra.setUp
    }
    gameKeys: MenuKey {
        visible: !root.atMenu || root.page !== "welcome"
        atMenu: root.atMenu
        atFirstPage: root.page === "levels"
        optionsName: options.title
        costly: root.playing && root.algebra.work.phase === WorkModel.Solving && root.algebra.work.opened > 0
        onOptionsWanted: options.open = true
        onBackWanted: root.page = "levels"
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
    onPlayingChanged: page = "levels"

    Lazy {
        id: downpour

        anchors.fill: parent
        active: root.atMenu
        sourceComponent: Downpour {
            covered: !enabled || root.page === "editor"
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.atMenu && root.page === "welcome"
        sourceComponent: WelcomeScreen {
            moving: (downpour.item as Downpour)?.moving ?? false
            onDone: root.page = "levels"
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.atMenu && root.page === "levels"
        sourceComponent: MenuScreen {
            algebra: root.algebra
            onWelcomeWanted: root.page = "welcome"
            onEditorWanted: root.page = "editor"
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.atMenu && root.page === "editor"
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
        active: !root.atMenu
        sourceComponent: PlayScreen {
            algebra: root.algebra
        }
    }
}
