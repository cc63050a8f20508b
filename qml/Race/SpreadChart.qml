pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// A bar for each answer that the class gave. All look alike until the true one is known.
Item {
    id: root

    required property list<raceShowing> bars
    // -1 until then.
    required property int answer

    readonly property int most: Array.from(bars).reduce((highest, bar) => Math.max(highest, bar.count), 1)
    readonly property real pitch: Math.floor(Math.min(20 * Theme.unit, width / Math.max(1, bars.length)))
    readonly property real foot: Math.round(8 * Theme.unit)
    readonly property real head: Math.round(5 * Theme.unit)

    Repeater {
        model: root.bars

        Item {
            id: column

            required property int index
            required property raceShowing modelData
            readonly property bool correct: root.answer >= 0 && modelData.answer === root.answer

            objectName: "bar-" + modelData.answer
            x: Math.round((root.width - root.bars.length * root.pitch) / 2 + index * root.pitch)
            width: root.pitch
            height: root.height

            Label {
                objectName: "barCount-" + column.modelData.answer
                y: bar.y - height
                width: column.width
                height: root.head
                text: column.modelData.count
                color: Theme.softInk
                horizontalAlignment: Text.AlignHCenter
            }

            Rectangle {
                id: bar

                x: Math.round(0.14 * column.width)
                y: root.height - root.foot - height
                width: column.width - 2 * x
                height: Math.max(Math.round(1.5 * Theme.unit), Math.round((root.height - root.foot - root.head) * column.modelData.count / root.most))
                radius: Math.round(0.7 * Theme.unit)
                color: column.correct ? Theme.leaf : root.answer >= 0 ? Theme.sand : Theme.sky
                border.color: Theme.ink
                border.width: Theme.outline

                Badge {
                    visible: column.correct
                    x: bar.width - Math.round(0.7 * width)
                    y: -Math.round(0.3 * height)
                }
            }

            Label {
                y: root.height - height
                width: column.width
                height: root.foot
                text: column.modelData.answer < 0 ? qsTr("Others") : column.modelData.answer
                size: column.modelData.answer < 0 ? Theme.body : 5.5
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
