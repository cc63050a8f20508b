pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// Choosing the piece to lay out.
Sheet {
    id: root

    required property SketchModel sketch

    signal closed

    objectName: "paletteSheet"
    title: qsTr("Choose a piece")
    controls: KeyGrid {
        id: grid

        columns: 5
        spacing: Math.round(Theme.unit)
        ActionGroup.name: root.title

        Repeater {
            model: root.sketch.palette.length

            ToolKey {
                id: key

                required property int index
                readonly property trayCard card: root.sketch.palette[index]

                objectName: "choose-" + card.piece.kind
                width: grid.cell
                height: Math.round(13.6 * Theme.unit)
                name: card.name
                color: checked ? Theme.sun : Lights.tray
                checkable: true
                checked: root.sketch.brush === index
                onTapped: {
                    root.sketch.brush = index;
                    root.closed();
                }

                PieceFace {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Math.round(0.5 * Theme.unit)
                    width: Math.round(7.8 * Theme.unit)
                    piece: key.card.piece
                }
            }
        }
    }
}
