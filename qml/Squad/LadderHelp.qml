pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// How a rung of the ladder is won: count the rival's picks, and choose what beats them.
Column {
    id: root

    objectName: "demonstration"
    spacing: Theme.margin

    Row {
        id: story

        readonly property int side: Math.min(26 * Theme.unit, root.width / 3.9)

        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Math.round(Theme.unit)

        Art {
            name: "squad/rivals/rhino"
            width: story.side
            height: width
        }

        Column {
            anchors.verticalCenter: parent.verticalCenter

            Repeater {
                model: ["rock", "paper", "scissors"]

                Row {
                    id: line

                    required property int index
                    required property string modelData

                    spacing: Math.round(Theme.unit)

                    Art {
                        name: "squad/weapons/" + line.modelData
                        width: Math.round(8 * Theme.unit)
                        height: width
                    }

                    TallyMarks {
                        width: Math.round(0.7 * story.side)
                        height: Math.round(8 * Theme.unit)
                        count: [8, 1, 2][line.index]
                    }
                }
            }
        }

        Art {
            anchors.verticalCenter: parent.verticalCenter
            name: "common/icons/next"
            wash: Theme.ink
            width: Math.round(7 * Theme.unit)
            height: width
        }

        Pose {
            width: story.side
            side: "red"
            pose: "paper"
        }
    }

    Label {
        width: root.width
        height: Math.round(22 * Theme.unit)
        text: qsTr("Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw's loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!")
        size: 3.7
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
