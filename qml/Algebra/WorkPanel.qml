pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// Panel B: room for the balance, the move, the working, Help and its words, and the worms.
Item {
    id: root

    required property WorkModel work
    required property WormsModel worms
    required property list<int> awaited

    readonly property alias working: working
    readonly property bool wide: width > 1.2 * height
    readonly property int edge: Theme.gap
    // Of the column that holds all but the working.
    readonly property int column: wide ? 0.44 * width : width - 2 * edge
    readonly property int keyHeight: 12 * Theme.unit
    readonly property int floor: height - edge
    readonly property bool helpBeside: !wide && !work.writing
    readonly property rect balance: Qt.rect(edge, wide ? edge : gauge.y + gauge.height + Math.round(Theme.unit), column, Theme.portrait ? 0 : Math.round(Math.min(0.55 * column, (wide ? 22 : 24) * Theme.unit)))

    function tellWorms(): void {
        const line = working.lineAt(work.row);
        for (let index = 0; line && index < line.entry.text.length; ++index) {
            const spot = line.mapToItem(root, line.spotOf(index));
            worms.placeCharacter(index, Qt.point(spot.x / Theme.unit, spot.y / Theme.unit));
        }
    }

    onWidthChanged: settling.restart()
    onHeightChanged: settling.restart()

    // Waits for the bindings of one change to settle.
    Timer {
        id: settling

        interval: 1
        onTriggered: root.tellWorms()
    }

    WormPen {
        anchors.fill: parent
        worms: root.worms
    }

    Pane {
        id: gauge

        x: root.wide ? root.column + 2 * root.edge : root.edge
        y: root.edge
        width: root.width - x - root.edge - percent.width
        height: Math.round(3.2 * Theme.unit)
        radius: height / 2

        Plate {
            visible: root.work.percent > 0
            width: gauge.height + Math.round((gauge.width - gauge.height) * root.work.percent / 100)
            height: gauge.height
            radius: gauge.radius
            color: Phosphor.openIn(root.work.level)
        }

        Mono {
            id: percent

            objectName: "percent"
            x: gauge.width
            width: Math.round(10 * Theme.unit)
            height: gauge.height
            text: qsTr("%1%").arg(root.work.percent)
            size: 3.4
            horizontalAlignment: Text.AlignRight
        }
    }

    Label {
        id: move

        objectName: "move"
        x: root.edge
        y: root.balance.bottom
        width: root.column
        height: Math.round((Theme.portrait ? 11 : 7.5) * Theme.unit)
        text: root.work.phase !== WorkModel.Solving ? qsTr("X is found!").replace("X", root.work.letter) : root.work.move || qsTr("Your move")
        size: 4
        color: Phosphor.gold
        fitted: true
        horizontalAlignment: Text.AlignHCenter

        Spoken {
            rank: Spoken.Prompt
        }
    }

    Working {
        id: working

        x: gauge.x
        y: root.wide ? gauge.y + gauge.height + root.edge : move.y + move.height
        width: root.width - x - root.edge
        height: (root.wide ? root.floor : advice.y - root.edge) - y
        work: root.work
        awaited: root.awaited
        onLaidOut: settling.restart()
    }

    Advice {
        id: advice

        readonly property int floor: root.helpBeside || Theme.lowReach ? root.floor : tools.y - Math.round(Theme.unit)

        x: root.helpBeside ? tools.x + tools.width + Math.round(Theme.unit) : root.edge
        y: root.wide ? move.y + move.height + Math.round(Theme.unit) : floor - Math.round((root.helpBeside ? 21 : 15) * Theme.unit)
        width: root.edge + root.column - x
        height: floor - y
        work: root.work
    }

    Tools {
        id: tools

        visible: !Theme.lowReach
        x: root.edge
        y: root.floor - height
        columns: 3
        work: root.work
        cell: root.helpBeside ? Qt.size(Math.round(12 * Theme.unit), Math.round(21 * Theme.unit)) : Qt.size(Math.floor(root.work.writing ? (root.column - 2 * spacing) / 3 : root.column), root.keyHeight)
    }
}
