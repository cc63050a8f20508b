pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// Panel B: the move on its balance, the working, Help and its words, and the worms.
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

    function tellWorms(): void {
        worms.setPen(Qt.size(width / Theme.unit, height / Theme.unit));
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

    PointArea {
        anchors.fill: parent
        // A worm is quick, and a touch that misses costs nothing, so it counts as it lands.
        onLanded: (_, position) => root.worms.poke(Qt.point(position.x / Theme.unit, position.y / Theme.unit), 6)
    }

    // Under all that has to be read.
    WormLayer {
        objectName: "worms"
        anchors.fill: parent
        worms: root.worms
        unit: Theme.unit
        calm: Theme.calm
    }

    Pane {
        id: gauge

        x: root.wide ? root.column + 2 * root.edge : root.edge
        y: root.edge
        width: root.width - x - root.edge - percent.width
        height: Math.round(3.2 * Theme.unit)
        radius: height / 2

        Rectangle {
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

    Balance {
        id: balance

        x: root.wide ? root.edge : Math.round((root.width - width) / 2)
        y: root.wide ? root.edge : gauge.y + gauge.height + Math.round(Theme.unit)
        width: Math.round(root.wide ? Math.min(22 * Theme.unit, 0.48 * root.column) : 33 * Theme.unit)
        weight: root.work.weight
        tilt: root.work.tilt
    }

    Label {
        id: move

        objectName: "move"
        x: root.wide ? balance.x + balance.width + root.edge : root.edge
        y: root.wide ? root.edge : balance.y + balance.height
        width: root.edge + root.column - x
        height: Math.round((root.wide ? 15 : 8.5) * Theme.unit)
        text: root.work.phase !== WorkModel.Solving ? qsTr("X is found!") : root.work.move || qsTr("Your move")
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

    Pane {
        id: advice

        readonly property int floor: root.helpBeside || Theme.lowReach ? root.floor : tools.y - Math.round(Theme.unit)

        x: root.helpBeside ? tools.x + tools.width + Math.round(Theme.unit) : root.edge
        y: root.wide ? move.y + move.height + Math.round(Theme.unit) : floor - Math.round((root.helpBeside ? 21 : 15) * Theme.unit)
        width: root.edge + root.column - x
        height: floor - y

        Label {
            objectName: "advice"
            anchors.fill: parent
            anchors.margins: Math.round(1.1 * Theme.unit)
            text: root.work.advice
            color: Phosphor.pale
            fitted: true

            Spoken {
                rank: Spoken.Advice
            }
        }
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
