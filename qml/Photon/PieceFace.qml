pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A piece's drawing, with whatever is written on it.
Item {
    id: root

    required property pieceView piece

    // These have no pale middle of their own to write on.
    readonly property bool tagged: piece.kind === "laser" || piece.kind === "half"

    height: width

    Art {
        width: root.width
        height: root.height
        name: root.piece.picture === "" ? "" : "photon/pieces/" + root.piece.picture
        mirrored: root.piece.mirrored
        rotation: root.piece.angle

        Behavior on rotation {
            RotationAnimation {
                duration: Theme.calm ? 0 : 200
                direction: RotationAnimation.Shortest
                easing.type: Easing.OutBack
            }
        }
    }

    Lazy {
        active: root.piece.label !== ""
        sourceComponent: Plate {
            // A laser's window is behind its middle.
            readonly property real back: root.piece.kind === "laser" ? -0.17 * root.width : 0

            x: Math.round((root.width - width) / 2 + back * Math.cos(root.piece.angle * Math.PI / 180))
            y: Math.round((root.height - height) / 2 + back * Math.sin(root.piece.angle * Math.PI / 180) + (root.piece.kind === "crystal" ? 0.04 * root.height : 0))
            width: Math.round((root.piece.kind === "half" || root.piece.kind === "third" ? 0.42 : root.tagged ? 0.5 : 0.54) * root.width)
            height: width
            radius: width / 2
            color: root.tagged ? Theme.card : "transparent"
            edgeColor: Lights.outline
            edgeWidth: root.tagged ? Math.max(1, 0.025 * root.width) : 0

            Numeral {
                anchors.centerIn: parent
                text: root.piece.label
                side: (root.tagged ? 0.76 : 0.92) * parent.width
            }
        }
    }
}
