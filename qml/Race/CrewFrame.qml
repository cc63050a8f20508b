pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Race.Model
import Numberyard.Ui

// What the board shows round the Class train and the Team race: the score and the clock, the start, and the end.
Item {
    id: root

    required property BoardGame game
    readonly property CrewModel crew: game as CrewModel
    readonly property bool gathering: crew.phase === CrewModel.Gathering
    // On the results card.
    property string verdict
    // The teams whose faces it shows.
    property list<int> champions: [0]
    // Beside Start, while the class gathers.
    property alias options: extras.data
    default property alias world: worldLayer.data

    readonly property real below: Theme.chrome + Theme.gap

    onGatheringChanged: Feedback.screenChanged()

    data: [
        Item {
            id: worldLayer

            width: root.width
            height: root.height
        },
        Row {
            visible: !root.gathering
            x: Math.round((root.width - width) / 2)
            y: Theme.margin
            spacing: Theme.gap

            Chip {
                objectName: "crewRight"
                width: Math.round(19 * Theme.unit)
                height: Theme.target
                badge: "star"
                name: qsTr("Right answers")
                text: root.crew.right
                lively: false
            }

            Chip {
                visible: root.crew.teams === 1 && root.crew.record > 0
                width: Math.round(19 * Theme.unit)
                height: Theme.target
                color: root.crew.right > root.crew.record ? Theme.sun : Theme.card
                badge: "flag"
                name: qsTr("Class record")
                text: root.crew.record
            }

            Chip {
                width: Math.round(19 * Theme.unit)
                height: Theme.target
                badge: "clock"
                name: qsTr("Seconds left")
                text: root.crew.remaining
                lively: false
            }
        },
        Meter {
            visible: !root.gathering && root.crew.teams === 1 && root.crew.record > 0
            x: Math.round((root.width - width) / 2)
            y: root.below
            width: Math.round(60 * Theme.unit)
            share: Math.min(1, root.crew.right / Math.max(1, root.crew.record))
        },
        Row {
            visible: root.gathering
            x: Math.round((root.width - width) / 2)
            y: Theme.lowReach ? root.height - height - Theme.margin - (Theme.portrait ? Theme.chrome : 0) : Theme.portrait ? root.below : Theme.margin
            spacing: Theme.gap
            layoutDirection: Theme.direction
            ActionGroup.name: start.text

            Row {
                id: extras

                spacing: Theme.gap
            }

            MainKey {
                id: start

                objectName: "start"
                width: Math.round(50 * Theme.unit)
                height: Math.round(10 * Theme.unit)
                color: root.crew.riderCount > 0 ? Theme.leaf : Theme.card
                icon: root.crew.riderCount > 0 ? "play" : "clock"
                text: root.crew.riderCount > 0 ? qsTr("Start. Aboard: %1").arg(root.crew.riderCount) : qsTr("Sign in to climb aboard")
                textSize: 4
                onTapped: root.crew.start()
            }
        },
        Countdown {
            visible: count >= 0
            x: Math.round((root.width - width) / 2)
            y: root.below
            height: Math.round(23 * Theme.unit)
            count: root.crew.count
        },
        ResultsSheet {
            wanted: root.crew.phase === CrewModel.Finished
            celebrating: true
            title: root.verdict
            info: Column {
                spacing: Theme.gap

                Podium {
                    width: parent.width
                    height: Math.round(30 * Theme.unit)
                    crew: root.crew
                    champions: root.champions
                }

                KeyGrid {
                    id: figures

                    width: parent.width
                    columns: record.visible ? 3 : 2

                    Figure {
                        objectName: "crewTotal"
                        width: figures.cell
                        glyph: "check"
                        value: root.crew.right
                        name: qsTr("Right answers")
                    }

                    Figure {
                        width: figures.cell
                        glyph: "pupils"
                        value: root.crew.riderCount
                        name: qsTr("Pupils")
                    }

                    Figure {
                        id: record

                        visible: root.crew.teams === 1
                        width: figures.cell
                        glyph: "trophy"
                        value: Math.max(root.crew.record, root.crew.right)
                        name: qsTr("Class record")
                    }
                }
            }
            controls: Item {
                height: again.height
                ActionGroup.name: again.text

                MainKey {
                    id: again

                    objectName: "again"
                    width: parent.width
                    icon: "again"
                    text: qsTr("Play again")
                    onTapped: root.crew.gather()
                }
            }
        }
    ]
}
