import QtQuick
import Numberyard.Art

// One figure of a game's header. It jumps when the figure changes.
Panel {
    id: root

    // From resources/common/badges.
    required property string badge
    required property string text
    // What the figure is, for a screen reader.
    required property string name
    property bool lively: true

    height: Math.round(7 * Theme.unit)
    radius: height / 2
    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + text
    onTextChanged: {
        if (lively && !Theme.calm)
            jump.restart();
    }

    Art {
        id: picture

        name: "common/badges/" + root.badge
        x: Math.round(1.1 * Theme.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(5 * Theme.unit)
        height: width
    }

    Label {
        x: picture.x + picture.width + Math.round(0.5 * Theme.unit)
        width: root.width - x - Theme.gap
        height: root.height
        text: root.text
        size: 3.6
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    NumberAnimation {
        id: jump

        target: picture
        property: "scale"
        from: 1.4
        to: 1
        duration: Theme.beat
        easing.type: Easing.OutBack
    }
}
