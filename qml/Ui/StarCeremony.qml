pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art

// The stars of a results card, which land one by one.
Item {
    id: root

    required property int stars
    property int landed: 0

    signal starLanded(int star)

    objectName: "stars"
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Stars: %1 of 3").arg(stars)

    Timer {
        interval: 380
        repeat: true
        running: root.landed < root.stars
        onTriggered: root.starLanded(++root.landed)
    }

    Repeater {
        model: 3

        Art {
            id: socket

            required property int index

            x: Math.round(root.width / 2 + (index - 1) * 0.72 * root.height - width / 2)
            y: index === 1 ? 0 : Math.round(0.3 * root.height)
            width: Math.round((index === 1 ? 0.82 : 0.66) * root.height)
            height: width
            rotation: 14 * (index - 1)
            name: "common/medals/star-empty"

            Art {
                anchors.fill: parent
                name: "common/medals/star"
                visible: socket.index < root.landed
                scale: visible ? 1 : 2.2

                Behavior on scale {
                    enabled: !Theme.calm

                    NumberAnimation {
                        duration: 420
                        easing.type: Easing.OutBounce
                    }
                }
            }
        }
    }
}
