pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The chance of winning an attack, as a fraction, with every case laid out.
Panel {
    id: root

    required property oddsCard odds

    readonly property bool wide: width > 1.5 * height
    readonly property int edge: Theme.unit
    readonly property int column: wide ? (width - 3 * edge) / 2 : width - 2 * edge

    component Cases: Plate {
        id: row

        required property string name
        required property list<string> cases
        // Too many to draw are shown as one of each kind, with its number.
        readonly property bool grouped: cases.length > 5
        readonly property list<string> shown: grouped ? cases.filter((kind, index) => cases.indexOf(kind) === index) : cases
        readonly property int side: Math.min(0.9 * height, (width - word.width - root.edge) / 5)

        width: root.column
        height: Math.floor((table.height - 2 * table.spacing) / 3)
        radius: Theme.corner / 2

        Label {
            id: word

            leftPadding: root.edge
            width: Math.round(0.36 * row.width)
            height: row.height
            text: row.name + " " + row.cases.length
            size: 3
            fontSizeMode: Text.HorizontalFit
        }

        Repeater {
            model: row.shown.length

            Art {
                id: picture

                required property int index

                x: word.width + Math.round(row.side * (row.grouped ? 1.5 + 2.5 * index : index))
                y: Math.round((row.height - height) / 2)
                width: row.side
                height: width
                name: row.shown[index] ? "squad/" + row.shown[index] : ""

                Label {
                    visible: row.grouped
                    x: -width
                    width: Math.round(1.5 * row.side)
                    height: picture.height
                    horizontalAlignment: Text.AlignRight
                    text: (picture.index === 0 ? "= " : "+ ") + row.cases.filter(kind => kind === row.shown[picture.index]).length
                    size: Theme.small
                    fontSizeMode: Text.HorizontalFit
                }
            }
        }
    }

    objectName: "coach"

    Item {
        id: head

        x: root.edge
        y: Math.round(0.4 * Theme.unit)
        width: root.column
        height: Math.round(Math.min(13 * Theme.unit, (root.wide ? 0.55 : 0.27) * root.height))

        Label {
            width: fraction.x - root.edge
            height: head.height
            text: qsTr("Chance of winning")
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }

        StackedFraction {
            id: fraction

            objectName: "fraction"
            x: head.width - width - root.edge
            width: Math.round(11 * Theme.unit)
            height: head.height
            text: root.odds.chance.join("/")
        }
    }

    Column {
        id: table

        x: root.wide ? root.column + 2 * root.edge : root.edge
        y: root.wide ? root.edge : head.y + head.height + root.edge
        height: root.wide ? root.height - 2 * root.edge : Math.round(0.4 * root.height)
        spacing: Math.round(0.4 * Theme.unit)

        Cases {
            name: qsTr("Win")
            cases: root.odds.wins
            color: Tokens.success
        }

        Cases {
            name: qsTr("Tie")
            cases: root.odds.ties
            color: Tokens.secondary
        }

        Cases {
            name: qsTr("Lose")
            cases: root.odds.losses
            color: Tokens.danger
        }
    }

    Label {
        x: root.edge
        y: root.wide ? head.y + head.height : table.y + table.height
        width: root.column
        height: root.height - y - root.edge
        text: root.odds.method
        size: Theme.small
        color: Theme.softInk
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
