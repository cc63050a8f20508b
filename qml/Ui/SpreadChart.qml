pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art
import Numberyard.GameKit

// A bar for each answer that the class gave. All look alike until the true ones are known.
Item {
    id: root

    required property list<showing> bars
    required property bool judged
    // One under another, for answers that are too long to stand side by side.
    property bool lying: false
    property color ink: Theme.ink

    readonly property int most: Array.from(bars).reduce((highest, bar) => Math.max(highest, bar.count), 1)
    readonly property real extent: lying ? height : width
    readonly property real pitch: Math.floor(Math.min((lying ? 10 : 20) * Theme.unit, extent / Math.max(1, bars.length)))
    // The room for an answer, and for its count.
    readonly property real foot: Math.round(lying ? 0.55 * width : 8 * Theme.unit)
    readonly property real head: Math.round((lying ? 9 : 5) * Theme.unit)

    Repeater {
        model: root.bars

        Item {
            id: place

            required property int index
            required property showing modelData
            readonly property real offset: Math.round((root.extent - root.bars.length * root.pitch) / 2 + index * root.pitch)
            readonly property real inset: Math.round(0.14 * root.pitch)
            readonly property real reach: Math.max(Math.round(1.5 * Theme.unit), Math.round(((root.lying ? width : height) - root.foot - root.head) * modelData.count / root.most))

            objectName: "bar-" + modelData.text
            x: root.lying ? 0 : offset
            y: root.lying ? offset : 0
            width: root.lying ? root.width : root.pitch
            height: root.lying ? root.pitch : root.height

            Label {
                objectName: "barCount-" + place.modelData.text
                x: root.lying ? bar.x + bar.width + Theme.gap : 0
                y: root.lying ? 0 : bar.y - height
                width: root.lying ? root.head - Theme.gap : place.width
                height: root.lying ? place.height : root.head
                text: place.modelData.count
                color: root.ink
                horizontalAlignment: Text.AlignHCenter
            }

            Plate {
                id: bar

                x: root.lying ? root.foot : place.inset
                y: root.lying ? place.inset : root.height - root.foot - height
                width: root.lying ? place.reach : root.pitch - 2 * place.inset
                height: root.lying ? root.pitch - 2 * place.inset : place.reach
                radius: Math.round(0.7 * Theme.unit)
                color: place.modelData.correct ? Theme.leaf : root.judged ? Theme.sand : Theme.sky
                edgeColor: Theme.ink
                edgeWidth: Theme.outline

                Badge {
                    objectName: "trueBar"
                    visible: place.modelData.correct
                    x: bar.width - Math.round(0.7 * width)
                    y: root.lying ? Math.round((bar.height - height) / 2) : -Math.round(0.3 * height)
                }
            }

            Label {
                y: root.lying ? 0 : root.height - height
                width: root.lying ? root.foot - 2 * Theme.margin : place.width
                height: root.lying ? place.height : root.foot
                text: place.modelData.text || qsTr("Others")
                color: root.ink
                size: place.modelData.text === "" ? Theme.body : (root.lying ? Math.min(5.5, 0.7 * root.pitch / Theme.unit) : 5.5) / Theme.textScale
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: root.lying ? Text.AlignRight : Text.AlignHCenter
            }
        }
    }
}
