pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Input

// Steers a board's cursor from low reach: a cross in landscape, and a row in portrait.
Item {
    id: root

    readonly property int spacing: 0.7 * Theme.unit
    readonly property int keyWidth: (Theme.portrait ? 16 : 9.6) * Theme.unit
    readonly property int keyHeight: (Theme.portrait ? 9.6 : 11) * Theme.unit
    readonly property list<string> ways: ["left", "up", "here", "down", "right"]
    readonly property list<string> names: [qsTr("Left"), qsTr("Up"), qsTr("Tap here"), qsTr("Down"), qsTr("Right")]
    readonly property list<int> acrosses: [-1, 0, 0, 0, 1]
    readonly property list<int> downs: [0, -1, 0, 1, 0]

    signal steered(int across, int down)
    signal pressed

    width: (Theme.portrait ? 5 : 3) * (keyWidth + spacing) - spacing
    height: (Theme.portrait ? 1 : 3) * (keyHeight + spacing) - spacing
    ActionGroup.name: qsTr("Cursor")

    Repeater {
        model: root.ways

        Key {
            id: key

            required property int index
            required property string modelData
            readonly property bool here: modelData === "here"

            objectName: "cursor-" + modelData
            x: (Theme.portrait ? index : 1 + root.acrosses[index]) * (width + root.spacing)
            y: Theme.portrait ? 0 : (1 + root.downs[index]) * (height + root.spacing)
            width: root.keyWidth
            height: root.keyHeight
            name: root.names[index]
            color: here ? Theme.sun : Theme.card
            silent: here
            onTapped: here ? root.pressed() : root.steered(root.acrosses[index], root.downs[index])

            Icon {
                anchors.centerIn: parent
                glyph: key.here ? "target" : "next"
                mirrored: false
                rotation: [180, -90, 0, 90, 0][key.index]
            }
        }
    }
}
