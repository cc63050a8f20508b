import QtQuick
import Numberyard.Race.World
import Numberyard.Ui

// What a rival says, with the face that it says it with. It stays inside `room`, beside the speaker.
Item {
    id: root

    required property bool shown
    required property rect room
    required property point speaker
    required property real speakerRadius
    // The other two heads, which the bubble keeps off if it can.
    required property point pupil
    required property point rival
    required property string who
    required property string name
    required property string expression
    required property string text

    readonly property real reach: speakerRadius + Math.round(2.6 * Theme.unit)
    readonly property bool onRight: suits(1) === suits(-1) ? speaker.x < room.x + room.width / 2 : suits(1) > suits(-1)

    function covers(head: point, side: int): bool {
        const near = speaker.x + side * reach;
        const level = head.y > y - speakerRadius && head.y < y + height + speakerRadius;
        return level && side * (head.x - near) > -speakerRadius && side * (near + side * width - head.x) > -speakerRadius;
    }

    // How good the right (1) or the left (-1) of the speaker is: staying on screen matters most, and then the pupil.
    function suits(side: int): int {
        const far = speaker.x + side * (reach + width);
        return (far >= room.x && far <= room.x + room.width ? 4 : 0) + (covers(pupil, side) ? 0 : 2) + (covers(rival, side) ? 0 : 1);
    }

    function clamp(value: real, least: real, most: real): real {
        return Math.round(Math.max(least, Math.min(most, value)));
    }

    objectName: "speechBubble"
    visible: opacity > 0
    opacity: shown ? 1 : 0
    x: clamp(onRight ? speaker.x + reach : speaker.x - reach - width, room.x, room.x + room.width - width)
    y: clamp(speaker.y - 0.5 * height, room.y, room.y + room.height - height)
    width: Math.round(Math.min(50 * Theme.unit, room.width / 2 - reach + Theme.margin))
    height: Math.round((Theme.portrait ? 17 : 12.5) * Theme.unit)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: name + ": " + text

    Behavior on opacity {
        NumberAnimation {
            objectName: "bubbleFade"
            duration: Theme.beat
        }
    }

    Panel {
        anchors.fill: parent
        radius: Math.round(3.4 * Theme.unit)
        color: "white"
    }

    Art {
        objectName: "bubbleTail"
        name: "race/cast/bubble-tail"
        // Its base hides the bubble's outline.
        x: root.onRight ? Theme.outline + 1 - width : root.width - Theme.outline - 1
        y: root.clamp(root.speaker.y - root.y - height / 2, 2.8 * Theme.unit, root.height - height - 2.8 * Theme.unit)
        width: Math.round(3.2 * Theme.unit)
        height: Math.round(4 * Theme.unit)
        rotation: root.onRight ? 0 : 180
    }

    Face {
        id: face

        x: Math.round(Theme.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round((Theme.portrait ? 9 : 10.5) * Theme.unit)
        height: width
        who: root.who
        expression: root.expression
    }

    Label {
        objectName: "speech"
        x: face.x + face.width + Math.round(0.6 * Theme.unit)
        y: Math.round(0.6 * Theme.unit)
        width: root.width - x - Theme.gap
        height: root.height - 2 * y
        text: root.text
        size: 3.1
        fitted: true
        Accessible.ignored: true
    }
}
