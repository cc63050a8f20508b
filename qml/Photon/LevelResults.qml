pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A level or a wave has been won.
ResultsSheet {
    id: root

    required property PhotonModel photon

    readonly property photonSummary summary: photon.summary
    readonly property bool endless: summary.mode === PlayModel.Endless
    readonly property bool hasNext: summary.mode === PlayModel.Campaign && summary.number < photon.records.cards.length
    readonly property bool finale: summary.mode === PlayModel.Campaign && !hasNext

    signal homeWanted
    signal peekWanted
    signal worldsWanted

    function remark(): string {
        if (summary.hinted)
            return qsTr("With a hint, two stars is the most.");
        if (summary.stars < 3)
            return qsTr("It can be done with just %n mirror(s).", "", summary.par);
        return summary.newBest ? qsTr("Your best score yet!") : qsTr("Nobody could do it with fewer mirrors.");
    }

    title: endless ? qsTr("Wave %1 cleared!").arg(summary.number) : finale ? qsTr("You have lit the forge!") : summary.stars === 3 ? qsTr("Brilliant!") : qsTr("All lit up!")
    celebrating: summary.stars === 3
    delay: Theme.calm ? 1600 : endless ? 2200 : 2700
    info: Column {
        spacing: Theme.gap

        StarCeremony {
            width: parent.width
            height: Math.round(25 * Theme.unit)
            stars: root.summary.stars
            onStarLanded: star => root.photon.playStar(star)
        }

        KeyGrid {
            id: figures

            width: parent.width
            columns: root.endless ? 4 : 3

            Figure {
                width: figures.cell
                glyph: "mirror"
                name: qsTr("Mirrors")
                value: root.summary.mirrors
            }

            Figure {
                objectName: "bonus"
                width: figures.cell
                glyph: "clock"
                name: qsTr("Time bonus")
                value: root.summary.bonus
            }

            Figure {
                objectName: "points"
                width: figures.cell
                glyph: "star"
                name: qsTr("Points")
                value: root.summary.points
            }

            Figure {
                visible: root.endless
                width: figures.cell
                glyph: "trophy"
                name: qsTr("Score")
                value: root.summary.runScore
            }
        }

        Caption {
            width: parent.width
            height: Math.round(6 * Theme.unit)
            text: root.remark()
        }
    }
    controls: ResultsKeys {
        game: root.photon
        hasMenu: !root.endless
        mainStays: root.endless
        menu.icon: "grid"
        menu.name: qsTr("Back to the menu")
        peek.visible: true
        side.objectName: root.endless ? "endless-quit" : "resultsSide"
        side.icon: root.endless ? "cross" : "again"
        side.text: root.endless ? qsTr("Quit") : root.hasNext || root.finale ? qsTr("Again") : ""
        main.icon: root.endless || root.hasNext || root.finale ? "next" : "again"
        main.text: root.endless ? qsTr("Next wave") : root.hasNext ? qsTr("Next level") : root.finale ? qsTr("Worlds") : qsTr("Again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.photon.showSetUp()
        onPeekWanted: root.peekWanted()
        onSideWanted: root.endless ? root.photon.quitRun() : root.photon.playAgain()
        onMainWanted: {
            if (root.endless)
                root.photon.nextWave();
            else if (root.hasNext)
                root.photon.playLevel(root.summary.number + 1);
            else if (root.finale)
                root.worldsWanted();
            else
                root.photon.playAgain();
        }
    }
}
