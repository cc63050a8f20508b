pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// What every level in play has: its hint's mark, and the lab's blaze when it is won.
BenchScreen {
    id: root

    required property bool won
    required property bool paused
    // The results card has been put aside, to look at the winning light.
    required property bool peeking
    // -1 for none.
    required property int hintCell
    required property pieceView hintPiece
    required property string hintGlyph
    property Component tools

    // The beams take half a second to swell, and the rest comes with the chord.
    readonly property bool ablaze: won && !swelling.running

    signal codeWanted
    signal resultsWanted

    function swell(): void {
        swelling.restart();
    }

    function pulseHint(): void {
        (hint.item as HintMark)?.pulse();
    }

    lab.preparing: true
    lab.lit: ablaze
    bench.interactive: !won
    bench.covered: paused
    bench.celebrating: won
    advice.pose: won ? "cheer" : hintCell >= 0 ? "point" : "calm"
    keys: Item {
        width: slot.width
        height: slot.height

        Lazy {
            id: slot

            // Out of the way of the lit lab.
            opacity: 1 - root.lab.glow
            visible: opacity > 0
            enabled: !root.won
            sourceComponent: root.tools
        }

        ToolKey {
            objectName: "showResults"
            visible: root.peeking
            anchors.bottom: parent.bottom
            width: slot.width
            height: Math.round(11.8 * Theme.unit)
            primary: true
            glyph: "star"
            name: qsTr("Results")
            ActionGroup.name: name
            onTapped: root.resultsWanted()
        }
    }

    Timer {
        id: swelling

        interval: 500
    }

    Lazy {
        id: hint

        x: root.bench.x + root.bench.rim
        y: root.bench.y + root.bench.rim
        active: root.hintCell >= 0 && !root.paused
        sourceComponent: HintMark {
            cell: Math.max(0, root.hintCell)
            cellSize: root.bench.cellSize
            columns: root.bench.columns
            ghost: root.hintPiece
            glyph: root.hintGlyph
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.ablaze && !Theme.calm
        sourceComponent: Fireworks {
            spots: root.model.targets.map(cell => root.bench.mapToItem(root, root.bench.centreOf(cell)))
            ringSize: Math.round(42 * Theme.unit)
        }
    }
}
