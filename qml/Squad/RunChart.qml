pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The share of duels won so far, after each of a hundred runs, beside the chance that was counted.
Item {
    id: root

    // How many have been won after each run, and how many runs are drawn so far.
    required property list<int> wins
    required property int shown
    required property real chance

    readonly property rect plot: Qt.rect(Math.round(7 * Theme.unit), Math.round(5 * Theme.unit), width - Math.round(11 * Theme.unit), height - Math.round(10 * Theme.unit))
    readonly property int dot: 2 * Math.max(2, Math.round(0.6 * Theme.unit))

    function levelOf(share: real): int {
        return plot.y + (1 - share) * plot.height;
    }

    component Tick: Label {
        height: Math.round(5 * Theme.unit)
        size: 3
        color: Theme.softInk
        fontSizeMode: Text.Fit
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    objectName: "runChart"

    Tick {
        x: root.plot.x
        width: Math.round(0.55 * root.plot.width)
        text: qsTr("Share won, after each duel")
        horizontalAlignment: Text.AlignLeft
    }

    Tick {
        x: root.plot.right - width
        width: Math.round(0.42 * root.plot.width)
        text: qsTr("Dashed: your chance")
        color: Qt.darker(Theme.violet, 1.3)
        horizontalAlignment: Text.AlignRight
    }

    Rectangle {
        x: root.plot.x
        y: root.plot.y
        width: root.plot.width
        height: root.plot.height
        color: Theme.card
        border.color: Theme.softInk
    }

    Repeater {
        model: ["0", "1/2", "1"]

        Tick {
            required property int index
            required property string modelData

            y: root.levelOf(index / 2) - Math.round(height / 2)
            width: root.plot.x - Theme.unit
            text: modelData

            Rectangle {
                x: root.plot.x
                y: Math.round(parent.height / 2)
                width: root.plot.width
                height: 1
                color: Theme.sand
            }
        }
    }

    Repeater {
        model: 5

        Tick {
            required property int index

            x: Math.round(root.plot.x + index * root.plot.width / 4 - width / 2)
            y: root.plot.bottom
            width: Math.round(8 * Theme.unit)
            text: 25 * index
        }
    }

    Repeater {
        model: root.wins.length > 0 ? 34 : 0

        Rectangle {
            required property int index

            x: Math.round(root.plot.x + index * root.plot.width / 33.6)
            y: root.levelOf(root.chance) - Math.round(height / 2)
            width: Math.round(root.plot.width / 56)
            height: Theme.outline
            color: Theme.violet
        }
    }

    Repeater {
        model: root.wins.length

        Plate {
            required property int index
            readonly property bool won: (root.wins[index] ?? 0) > (root.wins[index - 1] ?? 0)

            objectName: "run"
            visible: index < root.shown
            x: Math.round(root.plot.x + (index + 1) * root.plot.width / 100 - width / 2)
            y: root.levelOf((root.wins[index] ?? 0) / (index + 1)) - height / 2
            width: root.dot
            height: width
            radius: won ? width / 2 : 0
            color: won ? Tokens.hedge : Theme.coral
        }
    }
}
