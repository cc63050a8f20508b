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
        Code,
        Palette
    }

    readonly property PhotonModel photon: game as PhotonModel
    readonly property bool endless: photon.forging ? photon.forge.play.endless : photon.play.mode === PlayModel.Endless
    readonly property bool runOver: game.stage === GameModel.Results && endless
    readonly property ResultsSheet results: photon.forging ? trialResults : levelResults
    readonly property bool resultsDue: !atMenu && !runOver && !game.paused && !peeking
    readonly property int parentPage: page === PhotonModel.WorldPage || page === PhotonModel.SketchPage ? PhotonModel.WorldsPage : PhotonModel.ModesPage
    // Where leaving a level comes back to.
    property int page: PhotonModel.ModesPage
    property int sheet: PhotonGame.NoSheet
    property bool peeking: false

    function showResults(): void {
        peeking = false;
        results.open = true;
    }

    function closeDialog(): bool {
        if (game.paused)
            return false;
        if (peeking || results.waiting)
            showResults();
        else if (entry.open)
            photon.code.close();
        else if (sheet !== PhotonGame.NoSheet)
            sheet = PhotonGame.NoSheet;
        else if (atMenu && page !== PhotonModel.ModesPage)
            page = parentPage;
        else
            return false;
        return true;
    }

    helpName: "game-help-button"
    dialogOpen: sheet !== PhotonGame.NoSheet || entry.open || results.open || runResults.open
    demonstration: (atMenu && !game.assigned ? page === PhotonModel.WorldsPage || parentPage === PhotonModel.WorldsPage : photon.forging) ? (!atMenu && photon.forge.play.plotted ? withPoints : withTray) : withMirrors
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
            onBackWanted: root.page = root.parentPage
            onMenuWanted: root.photon.leave()
        },
        Key {
            id: quit

            objectName: "endless-quit"
            visible: !root.atMenu && root.endless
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
            code: !root.atMenu ? (root.photon.forging ? root.photon.forge.play.code : root.photon.play.code) : root.page === PhotonModel.SketchPage ? root.photon.sketch.code : root.photon.workshop.code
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
            wanted: root.resultsDue && !root.photon.forging && root.photon.play.won
            onHomeWanted: root.homeWanted()
            onPeekWanted: root.peeking = true
            onWorldsWanted: {
                root.page = PhotonModel.WorldsPage;
                root.photon.showSetUp();
            }
        },
        TrialResults {
            id: trialResults

            photon: root.photon
            wanted: root.resultsDue && root.photon.forging && root.photon.forge.play.won
            onHomeWanted: root.homeWanted()
            onPeekWanted: root.peeking = true
        },
        PaletteSheet {
            open: root.sheet === PhotonGame.Palette
            sketch: root.photon.sketch
            onClosed: root.sheet = PhotonGame.NoSheet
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

    Component {
        id: withMirrors

        Demonstration {}
    }

    Component {
        id: withTray

        TrayDemonstration {
            blind: !root.atMenu && root.photon.forge.play.blind
        }
    }

    Component {
        id: withPoints

        PlotDemonstration {}
    }

    Connections {
        target: root.photon

        function onPageWanted(page: int): void {
            root.page = page;
        }
    }

    Screens {
        width: root.width
        height: root.height
        photon: root.photon
        page: root.atMenu ? root.page : -1
        peeking: root.peeking
        onPageWanted: page => root.page = page
        onResultsWanted: root.showResults()
        onCodeWanted: root.sheet = PhotonGame.Code
        onPaletteWanted: root.sheet = PhotonGame.Palette
    }
}
