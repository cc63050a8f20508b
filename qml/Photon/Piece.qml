import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The part of a piece that stands over the beams.
OnCell {
    id: root

    required property pieceView entry
    required property bool dancing

    readonly property bool lit: entry.lit

    function picture(): string {
        // One kind of block to a board keeps it quiet.
        if (entry.kind === "block")
            return `block-${Math.floor(columns / 2) % 3 + 1}`;
        if (["source", "target", "filter"].includes(entry.kind))
            return `${entry.kind}-${entry.colour}${lit ? "-lit" : ""}`;
        return entry.kind;
    }

    objectName: "piece-" + entry.kind
    cell: entry.cell
    onLitChanged: {
        if (lit && !Theme.calm)
            pop.restart();
    }
    Component.onCompleted: {
        if (entry.kind === "mirror" && !Theme.calm)
            pop.restart();
    }

    Art {
        id: art

        width: root.width
        height: root.height
        name: "photon/pieces/" + root.picture()
        rotation: root.entry.angle

        Behavior on rotation {
            RotationAnimation {
                duration: Theme.calm ? 0 : 200
                direction: RotationAnimation.Shortest
                easing.type: Easing.OutBack
            }
        }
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
