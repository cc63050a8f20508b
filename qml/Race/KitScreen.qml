pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Ui

// The kit on the board: any of its seven tools, for a teacher and several children to handle.
Item {
    id: root

    readonly property list<string> names: [qsTr("Ten-frames"), qsTr("Part and whole"), qsTr("Number line"), qsTr("Array"), qsTr("Base-ten blocks"), qsTr("Fraction bars"), qsTr("Bar model")]
    readonly property list<string> pictures: ["frames", "part-whole", "line", "array", "blocks", "strips", "bars"]
    property int tool: 0
    property bool reading: true

    objectName: "kitScreen"

    Connections {
        target: board.bench

        function onHandled(): void {
            Feedback.keyTouched();
        }
    }

    Country {
        anchors.fill: parent
        name: "meadow"
    }

    Heading {
        width: Math.round((Theme.portrait ? 44 : 56) * Theme.unit)
        text: root.names[root.tool]
    }

    Workbench {
        id: board

        x: Theme.margin
        y: Theme.chrome + Theme.gap
        width: root.width - 2 * x
        height: dials.y - y - Theme.margin - Theme.lip
        bench.tool: root.tool
        bench.anchors.topMargin: sum.y + sum.height + Theme.gap

        Formula {
            id: sum

            objectName: "reading"
            visible: root.reading && board.bench.reading !== ""
            x: Theme.margin
            y: Theme.gap
            width: board.width - 2 * x
            height: Math.round(12 * Theme.unit)
            largest: 8 * Theme.unit
            notation: board.bench.reading
            Accessible.role: Accessible.StaticText
            Accessible.name: spoken

            Spoken {}
        }
    }

    Dials {
        id: dials

        x: Math.round((root.width - width) / 2)
        y: keys.y - height - Theme.gap
        bench: board.bench
        room: board.width
    }

    KeyGrid {
        id: keys

        x: Math.round((root.width - width) / 2)
        y: root.height - height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)
        width: Math.min(board.width, Math.round(140 * Theme.unit))
        columns: Theme.portrait ? 5 : 10
        spacing: Math.round(Theme.unit)
        ActionGroup.name: qsTr("Tools")

        Repeater {
            model: root.names.length

            Key {
                required property int index

                objectName: "tool-" + root.pictures[index]
                width: keys.cell
                height: wipe.height
                picture: "race/kit/" + root.pictures[index]
                name: root.names[index]
                checkable: true
                checked: root.tool === index
                onTapped: root.tool = index
            }
        }

        Key {
            objectName: "exchange"
            enabled: board.bench.exchangeable
            opacity: enabled ? 1 : 0.4
            width: keys.cell
            height: wipe.height
            color: Qt.lighter(Theme.sky, 1.4)
            icon: "swap"
            name: qsTr("Exchange ten for one")
            onTapped: board.bench.exchange()
        }

        Key {
            objectName: "hideReading"
            width: keys.cell
            height: wipe.height
            color: Qt.lighter(Theme.sky, 1.4)
            icon: root.reading ? "eye" : "hidden"
            name: root.reading ? qsTr("Hide the sum") : qsTr("Show the sum")
            onTapped: root.reading = !root.reading
        }

        Key {
            id: wipe

            objectName: "clear"
            width: keys.cell
            height: Math.max(Theme.target, Math.round(11 * Theme.unit))
            color: Qt.lighter(Theme.sky, 1.4)
            icon: "broom"
            name: qsTr("Clear")
            onTapped: board.bench.clear()
        }
    }
}
