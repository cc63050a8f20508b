import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The part of a piece that stands over the beams.
OnCell {
    id: root

    required property pieceView entry
    required property bool dancing

    readonly property bool lit: entry.lit

    objectName: "piece-" + entry.kind
    cell: entry.cell
    onLitChanged: {
        if (lit && !Theme.calm)
            pop.restart();
    }
    Component.onCompleted: {
        if (entry.own && !Theme.calm)
            pop.restart();
    }

    PieceFace {
        id: art

        width: root.width
        piece: root.entry
    }

    NumberAnimation {
        id: pop

        target: art
        property: "scale"
        from: 1.55
        to: 1
        duration: Theme.beat
        easing.type: Easing.OutBack
    }

    SequentialAnimation {
        running: root.dancing && root.lit && !Theme.calm
        loops: 4
        alwaysRunToEnd: true

        PauseAnimation {
            duration: root.cell % 4 * 25
        }

        NumberAnimation {
            target: art
            property: "scale"
            to: 1.75
            duration: 200
            easing.type: Easing.OutQuad
        }

        NumberAnimation {
            target: art
            property: "scale"
            to: 1
            duration: 320
            easing.type: Easing.OutBounce
        }
    }
}
