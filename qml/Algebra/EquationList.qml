pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The page of a set that holds the chosen equation. Each shows as it was understood, with its answer.
Pane {
    id: root

    required property list<listedEquation> equations
    required property int chosen

    readonly property int pitch: Math.max(44, 8 * Theme.unit)
    readonly property int rows: Math.max(1, (height - footer.height - Theme.gap) / pitch)
    readonly property int first: Math.max(0, chosen - chosen % rows)

    signal picked(int equation)

    Label {
        visible: root.equations.length === 0
        anchors.fill: parent
        anchors.margins: Math.round(4 * Theme.unit)
        text: qsTr("Add any linear equation in one unknown. The working is made for you.") + "\n\n\u20662(x + 3) = 14\u2069\n\u20660.5y − 1 = y/3\u2069"
        size: 4.4
        color: Phosphor.pale
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: Math.max(0, Math.min(root.rows, root.equations.length - root.first))

        Plate {
            id: row

            required property int index
            readonly property int number: root.first + index

            objectName: "listed"
            x: Theme.gap
            y: Theme.gap + index * root.pitch
            width: root.width - 2 * x
            height: root.pitch
            radius: Theme.corner / 2
            color: number === root.chosen ? "#14421f" : "transparent"
            edgeColor: Phosphor.gold
            edgeWidth: number === root.chosen ? Theme.outline : 0

            // The keys under the list choose too, for the keyboard and for low reach.
            TapArea {
                anchors.fill: parent
                listed: false
                onTapped: root.picked(row.number)
            }

            Mono {
                x: Theme.gap
                width: answer.x - 2 * x
                height: row.height
                text: root.equations[row.number]?.text ?? ""
                size: 4
                color: Phosphor.green
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignLeft
            }

            Mono {
                id: answer

                x: Math.round(row.width - 22 * Theme.unit)
                width: row.width - x - Theme.gap
                height: row.height
                text: root.equations[row.number]?.answer || "?"
                color: Phosphor.gold
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignRight
            }
        }
    }

    Mono {
        id: footer

        visible: root.equations.length > 0
        y: root.height - height
        width: root.width
        height: Math.round(5 * Theme.unit)
        text: qsTr("%1 of %2").arg(root.chosen + 1).arg(root.equations.length)
        size: Theme.small
    }
}
