pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The pieces of a level of mirrors.
LayoutKeys {
    id: root

    required property list<string> tools
    required property list<string> toolNames

    readonly property WorkshopModel workshop: photon.workshop
    readonly property list<string> colourNames: [qsTr("White"), qsTr("Red"), qsTr("Green"), qsTr("Blue")]

    function pictureOf(tool: string): string {
        if (tool === "filter")
            return "filter-" + (workshop.colour === "white" ? "red" : workshop.colour);
        if (tool === "source" || tool === "target")
            return `${tool}-${workshop.colour}${tool === "target" ? "-lit" : ""}`;
        return tool === "block" ? "block-2" : tool;
    }

    side: workshop.bench.size
    canUndo: workshop.canUndo
    canRedo: workshop.canRedo
    playable: workshop.playable
    kept: photon.classPuzzles.draftKept
    onResizeWanted: workshop.nextSize()
    onUndoWanted: workshop.undo()
    onRedoWanted: workshop.redo()
    onClearWanted: workshop.clear()
    onKeepWanted: photon.classPuzzles.keepDraft(!kept)
    onPlayWanted: photon.playDraft()

    Repeater {
        model: root.tools

        WorkshopKey {
            id: key

            required property int index
            required property string modelData

            objectName: "tool-" + modelData
            name: root.toolNames[index]
            glyph: modelData === "empty" ? "eraser" : ""
            color: checked ? Theme.sun : modelData === "empty" ? Theme.card : Lights.tray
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
                model: Lights.names.slice(0, 4)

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
}
