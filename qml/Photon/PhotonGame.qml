pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Photon.Model
import Numberyard.Ui

// Photon Forge: its screens and dialogs, inside the shared frame.
GameFrame {
    id: root

    enum Overlay {
        NoSheet,
        Options,
        Code
    }

    readonly property PhotonModel photon: game as PhotonModel
    readonly property bool runOver: game.stage === GameModel.Results && photon.play.mode === PlayModel.Endless
    // Where leaving a level comes back to.
    property int page: PhotonModel.ModesPage
    property int sheet: PhotonGame.NoSheet
    property bool peeking: false

    function showResults(): void {
        peeking = false;
        levelResults.open = true;
    }

    function closeDialog(): bool {
        if (game.paused)
            return false;
        if (peeking || levelResults.waiting)
            showResults();
        else if (entry.open)
            photon.code.close();
        else if (sheet !== PhotonGame.NoSheet)
            sheet = PhotonGame.NoSheet;
        else if (atMenu && page !== PhotonModel.ModesPage)
            page = PhotonModel.ModesPage;
        else
            return false;
        return true;
    }

    helpName: "game-help-button"
    dialogOpen: sheet !== PhotonGame.NoSheet || entry.open || levelResults.open || runResults.open
    demonstration: Demonstration {}
    gameToggle: ClockToggle {
        setUp: root.photon.setUp
    }
    gameKeys: [
        MenuKey {
            objectName: opensOptions ? "options" : atMenu ? "back-to-modes" : "menu"
            visible: !quit.visible && !root.game.assigned
            atMenu: root.atMenu
            atFirstPage: root.page === PhotonModel.ModesPage
            optionsName: options.title
            onOptionsWanted: root.sheet = PhotonGame.Options
            onBackWanted: root.page = PhotonModel.ModesPage
            onMenuWanted: root.photon.leave()
        },
        Key {
            id: quit

            objectName: "endless-quit"
            visible: !root.atMenu && root.photon.play.mode === PlayModel.Endless
            color: confirm.running ? Theme.sun : Theme.card
            width: confirm.running ? Math.round(26 * Theme.unit) : Theme.target
            icon: confirm.running ? "" : "cross"
            name: confirm.running ? qsTr("End the run?") : qsTr("Quit")
            text: confirm.running ? name : ""
            textSize: 3
            onTapped: {
                if (!confirm.settle())
                    return;
                root.peeking = false;
                root.photon.quitRun();
            }

            ConfirmTimer {
                id: confirm
            }
        }
    ]
    dialogs: [
        OptionsSheet {
            id: options

            open: root.sheet === PhotonGame.Options
            setUp: root.photon.setUp
            records: root.photon.records
            onClosed: root.sheet = PhotonGame.NoSheet
        },
        CodeSheet {
            open: root.sheet === PhotonGame.Code && !root.game.paused
            codes: root.photon.code
            code: root.atMenu ? root.photon.workshop.code : root.photon.play.code
            onClosed: root.sheet = PhotonGame.NoSheet
        },
        CodeEntrySheet {
            id: entry

            open: root.photon.code.open
            codes: root.photon.code
        },
        LevelResults {
            id: levelResults

            photon: root.photon
            wanted: !root.atMenu && root.photon.play.won && !root.runOver && !root.game.paused && !root.peeking
            onHomeWanted: root.homeWanted()
            onPeekWanted: root.peeking = true
        },
        RunResults {
            id: runResults

            photon: root.photon
            wanted: root.runOver
            onHomeWanted: root.homeWanted()
        }
    ]
    onPageChanged: Feedback.screenChanged()
    onAtMenuChanged: {
        sheet = PhotonGame.NoSheet;
        peeking = false;
    }
    onPlayingChanged: {
        if (playing && page === PhotonModel.ModesPage)
            page = photon.pageOfLevel();
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === PhotonModel.ModesPage
        sourceComponent: MenuScreen {
            photon: root.photon
            onPageWanted: page => root.page = page
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === PhotonModel.LevelsPage
        sourceComponent: LevelScreen {
            photon: root.photon
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === PhotonModel.ClassPage
        sourceComponent: ClassScreen {
            photon: root.photon
            onWorkshopWanted: root.page = PhotonModel.WorkshopPage
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.page === PhotonModel.WorkshopPage
        sourceComponent: WorkshopScreen {
            photon: root.photon
            onCodeWanted: root.sheet = PhotonGame.Code
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu
        sourceComponent: PlayScreen {
            photon: root.photon
            peeking: root.peeking
            onResultsWanted: root.showResults()
            onCodeWanted: root.sheet = PhotonGame.Code
        }
    }
}
