pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Squad.Model
import Numberyard.Ui

// The pupil's chart of a rival's picks. The row in hand is gold, and its boxes are keys while a mark is due.
Panel {
    id: root

    required property SquadLadder ladder

    readonly property list<string> weapons: ["rock", "paper", "scissors"]
    readonly property int edge: 0.8 * Theme.unit
    readonly property int lines: ladder.rows.length
    readonly property int head: 7 * Theme.unit
    readonly property int stub: 0.27 * width
    readonly property int across: (width - stub - edge) / 3
    readonly property int down: (height - head - edge) / lines

    objectName: "tallyChart"
    color: Theme.paper

    Repeater {
        model: root.weapons

        Caption {
            required property int index
            required property string modelData

            x: root.stub + index * root.across
            y: Math.round(root.edge / 2)
            width: root.across - root.edge
            height: root.head - root.edge
            picture: "squad/weapons/" + modelData
            text: Names.of(modelData)
            textSize: Theme.small
        }
    }

    Repeater {
        model: root.lines

        Plate {
            id: line

            required property int index
            readonly property listCard card: root.ladder.rows[Math.min(index, root.ladder.rows.length - 1)]
            readonly property bool inHand: index === root.ladder.row

            objectName: inHand ? "rowInHand" : "row"
            x: root.edge
            y: root.head + index * root.down
            width: root.width - 2 * x
            height: root.down
            radius: Theme.corner
            color: inHand ? Theme.sun : Tokens.clear
            ActionGroup.name: card.text

            Art {
                id: cue

                anchors.verticalCenter: parent.verticalCenter
                name: line.card.picture
                width: name === "" ? root.edge : Math.round(Math.min(line.height, 0.38 * root.stub))
                height: width
            }

            Label {
                x: cue.width
                width: root.stub - x - 2 * root.edge
                height: line.height
                text: line.card.text
                size: 2.9
                fitted: true
                horizontalAlignment: Text.AlignHCenter

                Spoken {
                    rank: Spoken.Advice
                    when: line.inHand && root.lines > 1
                }
            }

            Repeater {
                model: root.weapons

                Item {
                    id: box

                    required property int index
                    required property string modelData
                    readonly property int count: root.ladder.marks[3 * line.index + index] ?? 0
                    readonly property bool due: line.inHand && root.ladder.marking

                    x: root.stub - root.edge + index * root.across
                    y: Math.round(0.3 * Theme.unit)
                    width: root.across - root.edge
                    height: line.height - 2 * y
                    Accessible.role: Accessible.Cell
                    Accessible.name: `${Names.of(modelData)}: ${count}`

                    Plate {
                        visible: !box.due
                        anchors.fill: parent
                        radius: Theme.corner / 2
                        color: Theme.card
                        edgeColor: Theme.sand
                    }

                    Key {
                        objectName: "mark-" + box.modelData
                        visible: box.due
                        anchors.fill: parent
                        name: box.Accessible.name
                        silent: true
                        onTapped: root.ladder.choose(box.index)
                    }

                    TallyMarks {
                        x: root.edge
                        y: root.edge / 2
                        width: figure.x - x
                        height: box.height - y - Theme.lip - Theme.outline
                        count: box.count
                    }

                    Label {
                        id: figure

                        objectName: "count"
                        x: box.width - width - root.edge
                        width: Math.round(4 * Theme.unit)
                        height: box.height - Theme.lip
                        text: box.count
                        size: 3
                        color: Theme.softInk
                        fontSizeMode: Text.HorizontalFit
                        horizontalAlignment: Text.AlignRight
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
