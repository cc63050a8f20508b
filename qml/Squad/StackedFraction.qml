pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// A fraction such as "3/10", with one number over the other.
Item {
    id: root

    required property string text

    readonly property list<string> parts: text.split("/")

    width: Math.round(height * (0.2 + 0.26 * Math.max(...parts.map(part => part.length))))
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Repeater {
        model: 2

        Label {
            required property int index

            y: index * height
            width: root.width
            height: Math.floor(root.height / 2)
            text: root.parts[index] ?? ""
            size: 0.4 * root.height / Theme.unit / Theme.textScale
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    Rectangle {
        y: Math.round(root.height / 2)
        width: root.width
        height: Math.max(2, Math.round(0.03 * root.height))
        color: Theme.ink
    }
}
