pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Session
import Numberyard.Ui

// Complement Race: its screens and dialogs, inside the shared frame.
GameFrame {
    id: root

    readonly property RaceModel race: game as RaceModel

    function closeDialog(): bool {
        const wasOpen = options.open;
        options.open = false;
        return wasOpen;
    }

    dialogOpen: options.open || results.open
    demonstration: Demonstration {}
    gameToggle: ChatterToggle {
        setUp: root.race.setUp
    }
    gameKeys: Key {
        objectName: "finish"
        visible: root.playing && root.race.style === "survival" && root.race.count < 0
        width: Theme.portrait ? Theme.target : Math.round(21 * Theme.unit)
        color: Theme.sun
        icon: "flag"
        name: qsTr("Finish")
        text: Theme.portrait ? "" : name
        textSize: 3
        onTapped: root.race.finish()
    }
    dialogs: [
        OptionsSheet {
            id: options

            setUp: root.race.setUp
        },
        RaceResults {
            id: results

            race: root.race
            wanted: root.race.stage === GameModel.Results
            onHomeWanted: root.homeWanted()
        }
    ]

    Lazy {
        anchors.fill: parent
        active: root.race.stage === GameModel.SetUp
        sourceComponent: SetUpScreen {
            setUp: root.race.setUp
            onOptionsWanted: options.open = true
            onStartWanted: root.race.start()
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.race.stage !== GameModel.SetUp
        sourceComponent: RaceScreen {
            race: root.race
            running: root.playing ? !root.race.paused : results.waiting
        }
    }
}
