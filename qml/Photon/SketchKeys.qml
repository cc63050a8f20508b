pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The piece to lay out, its number and its colour, and the two other tools.
LayoutKeys {
    id: root

    readonly property SketchModel sketch: photon.sketch
    readonly property trayCard brush: sketch.palette[sketch.brush]

    signal paletteWanted

    side: sketch.bench.size
    canUndo: sketch.canUndo
    canRedo: sketch.canRedo
    playable: sketch.playable
    kept: photon.classPuzzles.sketchKept
    onResizeWanted: sketch.nextSize()
    onUndoWanted: sketch.undo()
    onRedoWanted: sketch.redo()
    onClearWanted: sketch.clear()
    onKeepWanted: photon.classPuzzles.keepSketch(!kept)
    onPlayWanted: photon.playSketch()

    Repeater {
        model: [-1, 0, 1]

        WorkshopKey {
            id: key

            required property int modelData

            objectName: ["numberLess", "brush", "numberMore"][modelData + 1]
            name: [qsTr("Less"), root.brush.name, qsTr("More")][modelData + 1]
            glyph: ["minus", "", "plus"][modelData + 1]
            color: checked ? Theme.sun : modelData === 0 ? Lights.tray : root.sketch.hasNumbers ? Theme.card : Theme.sand
            checkable: modelData === 0
            checked: checkable && root.sketch.tool === SketchModel.Brush
            onTapped: modelData === 0 ? root.paletteWanted() : root.sketch.stepNumber(modelData)

            PieceFace {
                visible: key.modelData === 0
                anchors.centerIn: parent
                width: Math.round(0.95 * parent.height)
                piece: root.brush.piece
            }
        }
    }

    WorkshopKey {
        objectName: "palette"
        glyph: "star"
        name: qsTr("Pieces")
        onTapped: root.paletteWanted()
    }

    WorkshopKey {
        objectName: "colour"
        glyph: "palette"
        name: qsTr("Colour")
        color: root.sketch.hasColours ? Theme.card : Theme.sand
        onTapped: root.sketch.nextColour()
    }

    WorkshopKey {
        objectName: "tool-empty"
        glyph: "eraser"
        name: qsTr("Eraser")
        checkable: true
        checked: root.sketch.tool === SketchModel.Eraser
        onTapped: root.sketch.tool = SketchModel.Eraser
    }

    WorkshopKey {
        objectName: "tool-tray"
        glyph: "import"
        name: qsTr("To the tray")
        checkable: true
        checked: root.sketch.tool === SketchModel.ToTray
        onTapped: root.sketch.tool = SketchModel.ToTray
    }
}
