pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// What a hidden fighter could be, a heap for each kind. Too many to draw are one of each, with its number.
Row {
    id: root

    required property list<listCard> cases
    required property int total
    required property real room

    readonly property bool drawn: total <= 12
    readonly property int side: Math.min(0.46 * height, room / (drawn ? cases.reduce((sum, kind) => sum + Math.ceil(kind.detail / 2) + 0.6, 0) : 1.7 * cases.length))

    spacing: Math.round(0.25 * side)

    Repeater {
        model: root.cases

        Plate {
            id: heap

            required property listCard modelData
            readonly property int count: Number(modelData.detail)

            objectName: modelData.on ? "counted" : "case"
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(root.drawn ? things.width + 0.3 * root.side : 1.45 * root.side)
            height: Math.round(2.15 * root.side)
            radius: Theme.corner
            color: modelData.on ? Tokens.selected : Qt.alpha(Theme.sand, 0.55)
            edgeColor: Theme.ink
            edgeWidth: modelData.on ? Theme.outline : 0
            Accessible.role: Accessible.Graphic
            Accessible.name: `${Names.of(modelData.key)}: ${count}`

            Spoken {
                rank: Spoken.Advice
            }

            Grid {
                id: things

                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round(root.drawn ? (heap.height - height) / 2 : 0.1 * root.side)
                columns: root.drawn ? Math.ceil(heap.count / 2) : 1

                Repeater {
                    model: root.drawn ? heap.count : 1

                    Art {
                        name: heap.modelData.picture
                        width: root.side
                        height: width
                    }
                }
            }

            Label {
                visible: !root.drawn
                y: things.y + things.height
                width: heap.width
                height: heap.height - y
                text: heap.count
                size: Theme.heading
                fontSizeMode: Text.Fit
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}
