pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// A short number or operation on a piece or a beam. A fraction is stacked, with any sign before it.
Row {
    id: root

    required property string text
    // Of the square that it must fit, in pixels.
    required property real side
    property color color: Lights.outline

    readonly property string sign: "0123456789".includes(text.charAt(0)) ? "" : text.charAt(0)
    readonly property list<string> parts: text.indexOf("/") > 0 ? [sign, ...text.slice(sign.length).split("/")] : [text]
    readonly property bool stacked: parts.length > 1
    readonly property int pixels: Math.max(6, side * (stacked ? 0.5 : Math.min(0.86, 1.72 / Math.max(1, text.length))))

    component Figures: Label {
        height: Math.ceil(1.05 * root.pixels)
        color: root.color
        font.pixelSize: root.pixels
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Figures {
        anchors.verticalCenter: parent.verticalCenter
        // The mark keeps a sign on the left in any language.
        text: root.parts[0] === "" ? "" : "\u200e" + root.parts[0]
    }

    Column {
        visible: root.stacked

        Figures {
            id: above

            width: bar.width
            text: root.parts[1] ?? ""
        }

        Rectangle {
            id: bar

            width: Math.round(root.pixels * (0.2 + 0.62 * Math.max(above.letters(), below.letters())))
            height: Math.max(1, Math.round(0.1 * root.pixels))
            color: root.color
        }

        Figures {
            id: below

            width: bar.width
            text: root.parts[2] ?? ""
        }
    }
}
