pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.GameKit
import Numberyard.Ui

// A child's device in Show me: the equation, the line that they are writing, and its keys.
Item {
    id: root

    required property SeatGame game
    readonly property LineSeat seat: game as LineSeat
    readonly property real breadth: Math.min(width - 2 * Theme.margin - (Theme.portrait ? 0 : 2 * Theme.chrome), Math.round(120 * Theme.unit))

    Downpour {
        anchors.fill: parent
        covered: true
    }

    ShowMeNote {
        id: note

        x: Math.round((root.width - width) / 2)
        y: Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin
        width: root.breadth
        height: Math.round(12 * Theme.unit)
        seat: root.seat
        question: root.seat.refusal || qsTr("Write the next line.")
        size: root.seat.refusal === "" ? Theme.title : Theme.body
    }

    Pane {
        id: working

        visible: root.seat.stage !== ShowMeSeat.Waiting
        x: note.x
        y: note.y + note.height + Theme.margin
        width: root.breadth
        height: Math.min(keys.y - y - Theme.margin, Math.round(44 * Theme.unit))

        Mono {
            objectName: "askedEquation"
            x: Theme.margin
            width: working.width - 2 * x
            height: Math.round(working.height / 2)
            text: root.seat.equation
            size: 9 / Theme.textScale
        }

        Mono {
            objectName: "draft"
            x: Theme.margin
            y: height
            width: working.width - 2 * x
            height: Math.round(working.height / 2)
            text: root.seat.draft + (note.answering ? "_" : "")
            color: Phosphor.gold
            size: 9 / Theme.textScale
        }
    }

    Grid {
        id: keys

        readonly property int across: (root.breadth + spacing) / columns - spacing
        readonly property int down: 11.5 * Theme.unit

        visible: note.answering
        x: Math.round((root.width - width) / 2)
        y: root.height - height - Theme.margin - (Theme.lowReach && Theme.portrait ? Theme.chrome : 0)
        columns: 7
        spacing: Math.round(Theme.unit)
        ActionGroup.name: qsTr("Symbols")

        Repeater {
            model: "123+−()456×÷x=7890.".split("")

            DarkKey {
                id: key

                required property string modelData

                objectName: "symbol-" + modelData
                width: keys.across
                height: keys.down
                name: modelData
                onTapped: root.seat.typeText(modelData)

                Mono {
                    anchors.fill: parent
                    text: key.modelData
                    color: Phosphor.symbol
                    size: 7 / Theme.textScale
                    Accessible.ignored: true
                }
            }
        }

        Key {
            objectName: "erase"
            width: keys.across
            height: keys.down
            color: Theme.sand
            icon: "erase"
            name: qsTr("Erase")
            onTapped: root.seat.eraseTyping()
        }

        Key {
            objectName: "submit"
            width: keys.across
            height: keys.down
            primary: true
            color: Theme.leaf
            icon: "check"
            name: qsTr("Done")
            onTapped: root.seat.submit()
        }
    }
}
