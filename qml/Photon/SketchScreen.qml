pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// Laying out a level with a tray, with the solver's verdict from Lux.
BenchScreen {
    id: root

    required property PhotonModel photon

    readonly property SketchModel sketch: photon.sketch

    signal codeWanted
    signal paletteWanted

    model: sketch.bench
    bench.interactive: true
    bench.annotated: true
    advice.text: photon.classPuzzles.sketchKept ? qsTr("This puzzle is kept for the class.") : sketch.verdict.replace("! ", "!\n")
    advice.pose: sketch.playable ? "cheer" : sketch.checking ? "think" : "calm"
    card: Panel {
        id: panel

        readonly property int headingHeight: Math.round(6.5 * Theme.unit)
        readonly property int side: Theme.portrait ? 9 * Theme.unit : Math.min(10 * Theme.unit, (width - 2 * Theme.gap) / 3)

        height: Theme.portrait ? side + 2 * Theme.unit : headingHeight + 2 * side + Theme.gap
        color: Lights.tray

        Label {
            id: title

            x: Theme.gap
            width: (Theme.portrait ? 0.3 : 1) * panel.width - 2 * x
            height: Theme.portrait ? panel.height : panel.headingHeight
            text: qsTr("Tray")
            size: 4.2
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        Grid {
            x: Theme.portrait ? title.width + 2 * Theme.gap : Math.round((panel.width - 3 * panel.side) / 2)
            y: Theme.portrait ? Math.round(Theme.unit) : title.height
            columns: Theme.portrait ? 5 : 3

            Repeater {
                model: root.sketch.tray

                PieceFace {
                    id: stock

                    required property trayCard modelData

                    objectName: "stocked"
                    width: panel.side
                    piece: modelData.piece
                    Accessible.role: Accessible.Graphic
                    Accessible.name: `${modelData.name}: ${modelData.left}`

                    Copies {
                        count: stock.modelData.left
                    }
                }
            }
        }
    }
    keys: SketchKeys {
        photon: root.photon
        onCodeWanted: root.codeWanted()
        onPaletteWanted: root.paletteWanted()
    }
    Component.onCompleted: sketch.open()
}
