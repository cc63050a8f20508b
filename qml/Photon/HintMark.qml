import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// Where a hint points: a gold ring round a ghost of the piece wanted, and a badge for what to do there.
OnCell {
    id: root

    // It has no picture if the cell is taken.
    required property pieceView ghost
    required property string glyph

    function pulse(): void {
        if (!Theme.calm)
            beat.restart();
    }

    objectName: "hintMark"
    Component.onCompleted: pulse()

    Plate {
        id: ring

        anchors.fill: parent
        radius: 0.2 * width
        color: Qt.alpha(Theme.sun, 0.22)
        edgeColor: Theme.sun
        edgeWidth: Math.max(3, Math.round(0.07 * width))
    }

    PieceFace {
        width: root.width
        piece: root.ghost
        opacity: 0.65
    }

    Badge {
        x: root.width - 0.65 * width
        y: -0.35 * height
        size: Math.max(3.6, 0.4 * root.cellSize / Theme.unit)
        color: Theme.sun
        glyph: root.glyph
    }

    NumberAnimation {
        id: beat

        target: ring
        property: "scale"
        from: 1.7
        to: 1
        duration: 700
        loops: 3
        easing.type: Easing.OutBack
    }
}
