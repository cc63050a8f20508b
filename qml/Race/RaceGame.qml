pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Complement Race: its screens and dialogs, inside the shared frame.
GameFrame {
    id: root

    readonly property RaceModel race: game as RaceModel

    readonly property bool solo: race.players === RaceModel.Solo && !race.checking
    readonly property bool shared: race.players === RaceModel.Teams || race.players === RaceModel.ClassTrain
    readonly property bool learning: race.trip.kind === TripModel.Learn
    readonly property bool wholeClass: race.players === RaceModel.WholeClass
    readonly property bool choosing: options.open || players.open || facts.open || pupils.open

    function closeDialog(): bool {
        const wasOpen = choosing;
        options.open = false;
        players.open = false;
        facts.open = false;
        pupils.open = false;
        return wasOpen;
    }

    // -1 for the whole race.
    function chooseFacts(lane: int): void {
        facts.lane = lane;
        facts.open = true;
    }

    dialogOpen: choosing || results.open || teamResults.open || checkResults.open
    demonstration: (atMenu ? race.page === RaceModel.Kit || race.awaitsLearn : learning) ? building : racing
    gameToggle: ChatterToggle {
        visible: root.solo
        setUp: root.race.setUp
    }
    gameKeys: [
        Key {
            objectName: "finish"
            visible: root.playing && (root.wholeClass || root.race.style === RaceModel.Survival) && root.race.count < 0
            width: Theme.portrait ? Theme.target : Math.round(21 * Theme.unit)
            color: Theme.sun
            icon: "flag"
            name: qsTr("Finish")
            text: Theme.portrait ? "" : name
            textSize: 3
            onTapped: root.race.finish()
        },
        Key {
            objectName: "backToRaces"
            visible: root.atMenu && root.race.page !== RaceModel.Races
            icon: "back"
            name: qsTr("Back to the menu")
            onTapped: root.race.page = RaceModel.Races
        }
    ]
    dialogs: [
        OptionsSheet {
            id: options

            setUp: root.race.setUp
        },
        PlayersSheet {
            id: players

            setUp: root.race.setUp
            lineUp: root.race.lineUp
        },
        FactsSheet {
            id: facts

            property int lane: -1

            title: lane < 0 ? qsTr("Sets and tables") : qsTr("Lane %1").arg(lane + 1)
            choice: lane < 0 ? root.race.setUp : root.race.lineUp.place(lane)
            withPace: lane >= 0
        },
        PupilSheet {
            id: pupils

            lineUp: root.race.lineUp
        },
        TeamResults {
            id: teamResults

            race: root.race
            wanted: root.race.stage === GameModel.Results && root.shared
            onHomeWanted: root.homeWanted()
        },
        CheckResults {
            id: checkResults

            race: root.race
            wanted: root.race.stage === GameModel.Results && root.race.checking
            onHomeWanted: root.homeWanted()
        },
        Results {
            id: results

            race: root.race
            wanted: root.race.stage === GameModel.Results && root.solo
            onHomeWanted: root.homeWanted()
        }
    ]

    Component {
        id: racing

        Demonstration {
            keypad: !wholeClass && (root.atMenu ? root.race.setUp.keypad : root.race.checking || root.race.lane.input !== LaneModel.Tiles)
            wholeClass: root.wholeClass
        }
    }

    Component {
        id: building

        KitDemonstration {
            free: root.atMenu && !root.race.awaitsLearn
        }
    }

    // In a race at the board, the lanes' own animals run.
    Binding {
        target: Cast
        property: "game"
        value: root.shared && !root.atMenu ? null : root.game
    }

    Connections {
        target: root.race

        function onPageChanged(): void {
            Feedback.screenChanged();
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.race.page === RaceModel.TablesCheck
        sourceComponent: CheckMenu {
            race: root.race
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.race.page === RaceModel.Kit
        sourceComponent: KitScreen {}
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu && root.race.checking
        sourceComponent: CheckScreen {
            race: root.race
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu && root.learning
        sourceComponent: LearnScreen {
            race: root.race
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.atMenu && root.race.page === RaceModel.Races
        sourceComponent: MenuScreen {
            setUp: root.race.setUp
            lineUp: root.race.lineUp
            onPlayersWanted: players.open = true
            onFactsWanted: root.chooseFacts(-1)
            onLaneFactsWanted: lane => root.chooseFacts(lane)
            onPupilWanted: lane => pupils.ask(lane)
            onOptionsWanted: options.open = true
            onPageWanted: page => root.race.page = page
            onStartWanted: root.race.start()
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu && root.solo && !root.learning
        sourceComponent: PlayScreen {
            race: root.race
            running: root.playing ? !root.race.paused : results.waiting
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: !root.atMenu && root.shared
        sourceComponent: TeamScreen {
            race: root.race
            running: root.playing ? !root.race.paused : teamResults.waiting
        }
    }

    Lazy {
        anchors.fill: parent
        large: true
        active: root.playing && root.wholeClass
        sourceComponent: QuizScreen {
            race: root.race
        }
    }
}
