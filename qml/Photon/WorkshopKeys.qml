pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The pieces to lay out, and what can be done with the layout.
Grid {
    id: root

    required property PhotonModel photon
    required property list<string> tools
    required property list<string> toolNames

    readonly property WorkshopModel workshop: photon.workshop
    readonly property list<string> colourNames: [qsTr("White"), qsTr("Red"), qsTr("Green"), qsTr("Blue")]

    signal codeWanted

    function pictureOf(tool: string): string {
        if (tool === "filter")
            return "filter-" + (workshop.colour === "white" ? "red" : workshop.colour);
        if (tool === "source" || tool === "target")
            return `${tool}-${workshop.colour}${tool === "target" ? "-lit" : ""}`;
        return tool === "block" ? "block-2" : tool;
    }

    columns: Theme.portrait ? 8 : Theme.lowReach ? 4 : 3
    spacing: Math.round(0.8 * Theme.unit)
    ActionGroup.name: qsTr("Tools")

    Repeater {
        model: root.tools

        WorkshopKey {
            id: key

            required property int index
            required property string modelData

            objectName: "tool-" + modelData
            name: root.toolNames[index]
            glyph: modelData === "empty" ? "eraser" : ""
            color: checked ? Theme.sun : modelData === "empty" ? Theme.card : "#aab0e6"
            checkable: true
            checked: root.workshop.tool === modelData
            onTapped: root.workshop.tool = modelData

            Art {
                anchors.centerIn: parent
                width: Math.round(0.9 * parent.height)
                height: width
                name: key.glyph === "" ? "photon/pieces/" + root.pictureOf(key.modelData) : ""
                rotation: key.modelData === "fixed" || key.modelData === "splitter" ? -45 : 0
            }
        }
    }

    WorkshopKey {
        objectName: "colour"
        word: root.colourNames[Lights.names.indexOf(root.workshop.colour)]
        name: qsTr("Colour: %1").arg(word)
        onTapped: root.workshop.nextColour()

        Grid {
            anchors.centerIn: parent
            columns: 2

            Repeater {
                model: Lights.names

                Art {
                    required property string modelData

                    width: Math.round(3.1 * Theme.unit)
                    height: width
                    scale: modelData === root.workshop.colour ? 1.45 : 0.65
                    markup: Lights.badgeOf(modelData, Lights.glowOf(modelData), Theme.ink)
                }
            }
        }
    }

    WorkshopKey {
        objectName: "size"
        name: qsTr("Board size: %1").arg(word)
        word: root.workshop.bench.size + "×" + root.workshop.bench.size
        glyph: "grid"
        worded: true
        onTapped: root.workshop.nextSize()
    }

    WorkshopKey {
        objectName: "undo"
        glyph: "undo"
        name: qsTr("Undo")
        color: root.workshop.canUndo ? Theme.card : Theme.sand
        onTapped: root.workshop.undo()
    }

    WorkshopKey {
        objectName: "redo"
        glyph: "redo"
        name: qsTr("Redo")
        color: root.workshop.canRedo ? Theme.card : Theme.sand
        onTapped: root.workshop.redo()
    }

    WorkshopKey {
        objectName: "clear"
        glyph: "broom"
        name: qsTr("Clear")
        onTapped: root.workshop.clear()
    }

    WorkshopKey {
        objectName: "enterCode"
        glyph: "keypad"
        name: qsTr("Type a code")
        onTapped: root.photon.code.ask(true)
    }

    WorkshopKey {
        objectName: "showCode"
        glyph: "code"
        name: qsTr("Code")
        onTapped: root.codeWanted()
    }

    WorkshopKey {
        objectName: "keepForClass"
        glyph: "pupils"
        name: qsTr("Keep for the class")
        checkable: true
        checked: root.photon.classPuzzles.draftKept
        color: checked ? Theme.sun : root.workshop.playable ? Theme.card : Theme.sand
        onTapped: {
            if (checked || root.workshop.playable)
                keeping.ask();
        }

        PinGate {
            id: keeping

            onGranted: root.photon.classPuzzles.keepDraft(!root.photon.classPuzzles.draftKept)
        }
    }

    WorkshopKey {
        objectName: "tryLevel"
        primary: true
        glyph: "play"
        name: qsTr("Play it")
        color: root.workshop.playable ? Theme.leaf : Theme.sand
        onTapped: root.photon.playDraft()
    }
}
