pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Teacher.Model
import Numberyard.Ui

// A pupil's trend, beside their weakest facts and their slips.
Item {
    id: root

    required property PupilModel pupil
    readonly property list<listCard> trend: pupil.trend
    property listCard blank

    Panel {
        id: chart

        readonly property real step: (width - 2 * Theme.margin) / Math.max(4, root.trend.length)
        readonly property real base: height - Math.round(5.5 * Theme.unit)

        objectName: "trend"
        visible: root.trend.length > 0
        width: Math.round(Theme.portrait ? root.width : 0.6 * root.width)
        height: Math.round(Theme.portrait ? 0.6 * root.height : root.height)

        Hint {
            id: title

            x: Theme.margin
            y: Math.round(0.6 * Theme.unit)
            width: chart.width - 2 * x
            text: qsTr("Right answers, from first to last")
        }

        Repeater {
            model: root.trend.length

            Rectangle {
                id: column

                required property int index
                readonly property listCard stretch: root.trend[index] ?? root.blank

                x: Math.round(Theme.margin + (index + 0.14) * chart.step)
                y: chart.base - height
                width: Math.round(0.72 * chart.step)
                height: Math.max(2 * Theme.outline, Math.round(stretch.share * (chart.base - title.height - 5.5 * Theme.unit)))
                radius: Math.round(0.8 * Theme.unit)
                color: Theme.sky
                border.color: Theme.ink
                border.width: Theme.outline

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: -height
                    width: chart.step
                    height: Math.round(4.4 * Theme.unit)
                    text: column.stretch.text
                    size: Theme.small
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignHCenter
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    visible: column.index === 0 || root.trend[column.index - 1]?.detail !== text
                    y: column.height
                    width: chart.step
                    height: Math.round(4.4 * Theme.unit)
                    text: column.stretch.detail
                    size: 2.3
                    color: Theme.softInk
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    Grid {
        id: notes

        visible: chart.visible
        x: Theme.portrait ? 0 : chart.width + spacing
        y: Theme.portrait ? chart.height + spacing : 0
        columns: Theme.portrait ? 2 : 1
        spacing: Theme.margin

        Note {
            id: weak

            objectName: "weakFacts"
            width: Math.floor(Theme.portrait ? (root.width - notes.spacing) / 2 : root.width - notes.x)
            height: Math.floor(Theme.portrait ? root.height - notes.y : (root.height - notes.spacing) / 2)
            title: qsTr("Facts to practise")
            text: root.pupil.weakFacts
        }

        Note {
            width: weak.width
            height: weak.height
            title: qsTr("Commonest slips")
            text: root.pupil.slips
        }
    }
}
