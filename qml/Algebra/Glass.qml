pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// What misses do to the pane in front of the rain: a shockwave, a shake, a red wash, cracks and frost.
Item {
    id: root

    required property int cracks
    required property bool frozen
    property point struck: Qt.point(width / 2, height / 2)
    property int running: 0
    property real age: 1

    // For the owner to move the rain by.
    readonly property int shake: Theme.calm ? 0 : Math.min(running, 5) * 0.3 * Theme.unit * (1 - age) * Math.sin(26 * age)

    function strike(position: point, misses: int): void {
        struck = position;
        running = misses;
        // Never more than three flashes a second.
        if (age > 0.7)
            blow.restart();
    }

    NumberAnimation on age {
        id: blow

        running: false
        from: 0
        to: 1
        duration: 500
    }

    Rectangle {
        objectName: "wash"
        visible: root.running >= 3 && root.age < 0.6 && !Theme.calm
        anchors.fill: parent
        color: Phosphor.red
        opacity: 0.4 * (0.6 - root.age)
    }

    Plate {
        objectName: "frost"
        visible: root.frozen
        anchors.fill: parent
        radius: Theme.corner
        color: Qt.alpha(Phosphor.ice, 0.13)
        edgeColor: Phosphor.ice
        edgeWidth: 2 * Theme.outline
    }

    Repeater {
        model: 3

        Art {
            required property int index
            readonly property bool broken: index < root.cracks && !Theme.calm
            property point at

            objectName: "crack"
            name: visible ? "algebra/effects/crack-" + (index + 1) : ""
            x: Math.round(Math.max(0, Math.min(root.width - width, at.x - width / 2)))
            y: Math.round(Math.max(0, Math.min(root.height - width, at.y - width / 2)))
            width: Math.round(Math.min(32 * Theme.unit, root.height))
            height: width
            smooth: false
            visible: opacity > 0
            opacity: broken ? 1 : 0
            onBrokenChanged: {
                if (broken)
                    at = root.struck;
            }
            Component.onCompleted: at = Qt.point(root.width / 2, (index + 1) * root.height / 4)

            Behavior on opacity {
                NumberAnimation {
                    duration: Theme.beat
                }
            }
        }
    }

    Art {
        objectName: "shock"
        visible: root.age < 1
        name: "algebra/effects/shock"
        light: Phosphor.red
        x: root.struck.x - width / 2
        y: root.struck.y - width / 2
        width: Math.round(20 * Theme.unit)
        height: width
        scale: Theme.calm ? 0.7 : 1 - 0.7 * (1 - root.age) * (1 - root.age)
        opacity: Math.min(1, 2 * (1 - root.age))
    }
}
