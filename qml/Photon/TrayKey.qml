import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// One kind of piece, to be chosen.
Key {
    id: root

    required property trayCard card
    property bool counted: true

    name: counted ? qsTr("%1, %2 left").arg(card.name).arg(card.left) : card.name
    radius: Math.round(0.8 * Theme.corner)
    color: checked ? Theme.sun : counted && card.left === 0 ? "#6f74a8" : "#aab0e6"
    checkable: true

    PieceFace {
        anchors.centerIn: parent
        width: Math.round(Math.min(0.9 * root.width, 0.94 * parent.height))
        piece: root.card.piece
        opacity: root.counted && root.card.left === 0 ? 0.3 : 1
    }

    Copies {
        count: root.counted ? root.card.left : 0
    }
}
