pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// Whichever page of the menu is open, or the level in play.
Item {
    id: root

    required property PhotonModel photon
    // A PhotonModel.Page, or -1 in play.
    required property int page
    required property bool peeking

    signal pageWanted(int page)
    signal resultsWanted
    signal codeWanted
    signal paletteWanted

    component Whole: Lazy {
        width: root.width
        height: root.height
        large: true
    }

    Whole {
        active: root.page === PhotonModel.ModesPage
        sourceComponent: MenuScreen {
            photon: root.photon
            onPageWanted: page => root.pageWanted(page)
        }
    }

    Whole {
        active: root.page === PhotonModel.LevelsPage
        sourceComponent: LevelScreen {
            photon: root.photon
        }
    }

    Whole {
        active: root.page === PhotonModel.ClassPage
        sourceComponent: ClassScreen {
            photon: root.photon
            onPageWanted: page => root.pageWanted(page)
        }
    }

    Whole {
        active: root.page === PhotonModel.WorkshopPage
        sourceComponent: WorkshopScreen {
            photon: root.photon
            onCodeWanted: root.codeWanted()
        }
    }

    Whole {
        active: root.page === PhotonModel.WorldsPage
        sourceComponent: WorldsScreen {
            photon: root.photon
            onPageWanted: page => root.pageWanted(page)
        }
    }

    Whole {
        active: root.page === PhotonModel.WorldPage
        sourceComponent: WorldScreen {
            forge: root.photon.forge
        }
    }

    Whole {
        active: root.page === PhotonModel.SketchPage
        sourceComponent: SketchScreen {
            photon: root.photon
            onCodeWanted: root.codeWanted()
            onPaletteWanted: root.paletteWanted()
        }
    }

    Whole {
        active: root.page < 0 && !root.photon.forging
        sourceComponent: PlayScreen {
            photon: root.photon
            peeking: root.peeking
            onResultsWanted: root.resultsWanted()
            onCodeWanted: root.codeWanted()
        }
    }

    Whole {
        active: root.page < 0 && root.photon.forging
        sourceComponent: TrialScreen {
            photon: root.photon
            peeking: root.peeking
            onResultsWanted: root.resultsWanted()
            onCodeWanted: root.codeWanted()
        }
    }
}
