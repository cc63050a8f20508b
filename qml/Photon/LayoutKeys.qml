pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A Workshop's keys: those that are put inside it, and then what can be done with the layout.
Grid {
    id: root

    required property PhotonModel photon
    required property int side
    required property bool canUndo
    required property bool canRedo
    required property bool playable
    required property bool kept

    readonly property list<Item> closing: [
        WorkshopKey {
            objectName: "size"
            name: qsTr("Board size: %1").arg(word)
            word: root.side + "×" + root.side
            glyph: "grid"
            worded: true
            onTapped: root.resizeWanted()
        },
        WorkshopKey {
            objectName: "undo"
            glyph: "undo"
            name: qsTr("Undo")
            color: root.canUndo ? Theme.card : Theme.sand
            onTapped: root.undoWanted()
        },
        WorkshopKey {
            objectName: "redo"
            glyph: "redo"
            name: qsTr("Redo")
            color: root.canRedo ? Theme.card : Theme.sand
            onTapped: root.redoWanted()
        },
        WorkshopKey {
            objectName: "clear"
            glyph: "broom"
            name: qsTr("Clear")
            onTapped: root.clearWanted()
        },
        WorkshopKey {
            objectName: "enterCode"
            glyph: "keypad"
            name: qsTr("Type a code")
            onTapped: root.photon.code.ask(true)
        },
        WorkshopKey {
            objectName: "showCode"
            glyph: "code"
            name: qsTr("Code")
            onTapped: root.codeWanted()
        },
        WorkshopKey {
            objectName: "keepForClass"
            glyph: "pupils"
            name: qsTr("Keep for the class")
            checkable: true
            checked: root.kept
            color: checked ? Theme.sun : root.playable ? Theme.card : Theme.sand
            onTapped: {
                if (checked || root.playable)
                    keeping.ask();
            }

            PinGate {
                id: keeping

                onGranted: root.keepWanted()
            }
        },
        WorkshopKey {
            objectName: "tryLevel"
            primary: true
            glyph: "play"
            name: qsTr("Play it")
            color: root.playable ? Theme.leaf : Theme.sand
            onTapped: root.playWanted()
        }
    ]

    signal resizeWanted
    signal undoWanted
    signal redoWanted
    signal clearWanted
    signal codeWanted
    signal keepWanted
    signal playWanted

    columns: Theme.portrait ? 8 : Theme.lowReach ? 4 : 3
    spacing: Math.round(0.8 * Theme.unit)
    ActionGroup.name: qsTr("Tools")
    Component.onCompleted: {
        for (let index = 0; index < closing.length; ++index)
            closing[index].parent = root;
    }
}
