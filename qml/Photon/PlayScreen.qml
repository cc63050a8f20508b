pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A level in play, in any mode.
BenchScreen {
    id: root

    required property PhotonModel photon
    // The results card has been put aside, to look at the winning light.
    required property bool peeking

    readonly property PlayModel play: photon.play
    // The beams take half a second to swell, and the rest comes with the chord.
    readonly property bool ablaze: play.won && !swelling.running

    signal codeWanted
    signal resultsWanted

    model: photon.bench
    lab.preparing: true
    lab.lit: ablaze
    bench.interactive: !play.won
    bench.covered: photon.paused
    bench.celebrating: play.won
    advice.text: play.advice
    advice.pose: play.won ? "cheer" : play.hintCell >= 0 ? "point" : "calm"
    card: PlayCard {
        play: root.play
        showsClock: root.photon.setUp.chosen["clock"]
    }
    keys: Item {
        width: tools.width
        height: tools.height

        PlayKeys {
            id: tools

            // Out of the way of the lit lab.
            opacity: 1 - root.lab.glow
            visible: opacity > 0
            enabled: !root.play.won
            photon: root.photon
            onCodeWanted: root.codeWanted()
        }

        ToolKey {
            objectName: "showResults"
            visible: root.peeking
            anchors.bottom: parent.bottom
            width: tools.width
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

    Connections {
        target: root.play

        function onWinning(): void {
            swelling.restart();
        }

        function onErased(): void {
            if (root.enabled)
                root.play.undo();
        }

        function onHinted(): void {
            (hint.item as HintMark)?.pulse();
        }
    }

    Lazy {
        id: hint

        x: root.bench.x + root.bench.rim
        y: root.bench.y + root.bench.rim
        active: root.play.hintCell >= 0 && !root.photon.paused
        sourceComponent: HintMark {
            cell: Math.max(0, root.play.hintCell)
            cellSize: root.bench.cellSize
            columns: root.bench.columns
            mirror: root.play.hintMirror
            turning: root.play.hintOnMirror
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
