import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// One kind of piece in the tray, to be chosen or dragged out.
Key {
    id: root

    required property trayCard card

    name: qsTr("%1, %2 left").arg(card.name).arg(card.left)
    radius: Math.round(0.8 * Theme.corner)
    color: checked ? Theme.sun : card.left === 0 ? "#6f74a8" : Lights.tray
    checkable: true
    z: carrying ? 1 : 0

    PieceFace {
        anchors.centerIn: parent
        width: Math.round(Math.min(0.9 * root.width, 0.94 * parent.height))
        piece: root.card.piece
        opacity: root.card.left === 0 ? 0.3 : 1
    }

    PieceFace {
        visible: root.carrying && root.card.left > 0
        x: Math.round(root.grip.x - width / 2)
        y: Math.round(root.grip.y - height / 2)
        width: Math.round(12 * Theme.unit)
        piece: root.card.piece
    }

    Copies {
        count: root.card.left
    }
}
