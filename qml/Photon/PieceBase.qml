import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The part of a piece that lies under the beams: a stand, or a waking crystal's glow.
OnCell {
    id: root

    required property pieceView entry

    readonly property bool stands: entry.base !== ""

    cell: entry.cell

    Art {
        anchors.fill: parent
        anchors.margins: root.stands ? 0 : -Math.round(0.5 * root.cellSize)
        smooth: false
        name: root.stands ? "photon/pieces/" + root.entry.base : root.entry.lit ? "photon/pieces/glow" : ""
        light: root.stands ? "white" : Lights.glowOf(root.entry.colour)
    }
}
