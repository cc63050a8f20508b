import QtQuick
import Numberyard.Ui

// One mode: its poster over its name, or beside it when `compact`.
Key {
    id: root

    required property string mode
    required property bool compact
    property alias note: note.text
    property alias noteName: note.objectName

    readonly property int inset: Theme.unit

    objectName: mode + "-mode"
    height: compact ? poster.height + 3.5 * inset : poster.height + Math.round(13.5 * Theme.unit)

    Art {
        id: poster

        name: "photon/cards/" + root.mode
        x: root.inset
        y: root.inset
        width: Math.round(root.compact ? 18 * Theme.unit : root.width - 2 * root.inset)
        height: Math.round(width / 1.6)
    }

    Label {
        id: title

        x: root.compact ? poster.width + 2 * root.inset : root.inset
        y: root.compact ? Math.round((poster.height - 8.4 * Theme.unit) / 2) : poster.y + poster.height
        width: root.width - x - root.inset
        height: Math.round(6.5 * Theme.unit)
        text: root.name
        size: Theme.heading
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Label {
        id: note

        x: title.x
        y: title.y + title.height - Math.round(0.6 * Theme.unit)
        width: title.width
        height: Math.round(4.5 * Theme.unit)
        size: 3
        color: Theme.softInk
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }
}
