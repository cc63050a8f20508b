pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A level with a tray has been won: its stars, and the sums that its light did.
ResultsSheet {
    id: root

    required property PhotonModel photon

    readonly property ForgeModel forge: photon.forge
    readonly property photonSummary summary: forge.summary
    readonly property bool endless: summary.mode === PlayModel.Endless
    readonly property bool leadsOn: endless || summary.hasNext

    signal homeWanted
    signal peekWanted

    function remark(): string {
        if (summary.misses > 0)
            return qsTr("Get it right first time for three stars.");
        if (summary.hinted)
            return qsTr("With a hint, two stars is the most.");
        if (summary.stars < 3)
            return qsTr("It can be done with just %n piece(s).", "", summary.par);
        return qsTr("Nobody could do it with fewer pieces.");
    }

    title: endless ? qsTr("Wave %1 cleared!").arg(summary.number) : summary.mode === PlayModel.Campaign && (summary.nextWorld !== "" || !summary.hasNext) ? qsTr("You have lit this world!") : summary.stars === 3 ? qsTr("Brilliant!") : qsTr("All lit up!")
    celebrating: summary.stars === 3
    delay: Theme.calm ? 1600 : 2200
    info: Column {
        spacing: Theme.gap

        StarCeremony {
            width: parent.width
            height: Math.round(25 * Theme.unit)
            stars: root.summary.stars
            onStarLanded: star => root.photon.playStar(star)
        }

        Plate {
            visible: root.summary.workings.length > 0
            width: parent.width
            height: Math.round((3 + 5.5 * Math.min(3, root.summary.workings.length)) * Theme.unit)
            radius: Theme.corner
            color: Lights.bench

            Label {
                objectName: "workings"
                anchors.fill: parent
                anchors.margins: Theme.unit
                text: root.summary.workings.join("\n")
                size: Theme.heading
                color: Theme.sun
                fitted: true
                horizontalAlignment: Text.AlignHCenter

                Spoken {
                    rank: Spoken.Advice
                }
            }
        }

        Caption {
            width: parent.width
            height: Math.round(6 * Theme.unit)
            text: root.remark()
        }

        Caption {
            visible: root.endless || (root.summary.nextWorld !== "" && !root.photon.assigned)
            width: parent.width
            height: Math.round(5 * Theme.unit)
            icon: root.endless ? "trophy" : "next"
            text: root.endless ? root.summary.runScore : root.summary.nextWorld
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
        side.text: root.endless ? qsTr("Quit") : root.leadsOn ? qsTr("Again") : ""
        main.icon: root.leadsOn ? "next" : "again"
        main.text: root.endless ? qsTr("Next wave") : root.summary.nextWorld !== "" ? qsTr("Next world") : root.leadsOn ? qsTr("Next level") : qsTr("Again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.photon.showSetUp()
        onPeekWanted: root.peekWanted()
        onSideWanted: root.endless ? root.photon.quitRun() : root.forge.playAgain()
        onMainWanted: root.leadsOn ? root.forge.playNext() : root.forge.playAgain()
    }
}
