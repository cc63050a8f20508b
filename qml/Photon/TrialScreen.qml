pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A level with a tray, in any mode.
PlayBench {
    id: root

    required property PhotonModel photon

    readonly property TrialModel play: photon.forge.play

    model: photon.forge.bench
    won: play.won
    paused: photon.paused
    hintCell: play.hintCell
    hintPiece: play.hintPiece
    hintGlyph: play.hintGlyph
    advice.text: play.advice
    bench.annotated: true
    bench.marks: [
        Guides {
            z: 0.7
            width: root.bench.columns * root.bench.cellSize
            rule: root.play.rule
            columns: root.bench.columns
            least: root.play.least
        },
        Lazy {
            z: 4
            active: root.play.plotted
            sourceComponent: Axes {
                cellSize: root.bench.cellSize
                rim: root.bench.rim
                columns: root.bench.columns
                least: root.play.least
            }
        },
        Lazy {
            z: 6
            active: root.play.pointedCell >= 0
            sourceComponent: PointingHand {
                spot: Qt.point((root.play.pointedCell % root.bench.columns + 0.5) * root.bench.cellSize, (Math.floor(root.play.pointedCell / root.bench.columns) + 0.5) * root.bench.cellSize)
            }
        },
        Badge {
            objectName: "missed"
            visible: root.play.missedCell >= 0
            x: Math.round((root.play.missedCell % root.bench.columns + (root.play.plotted ? 0.5 : 0.14)) * root.bench.cellSize - width / 2)
            y: Math.round((Math.floor(root.play.missedCell / root.bench.columns) + (root.play.plotted ? 0.5 : 0.14)) * root.bench.cellSize - height / 2)
            z: 5
            size: (root.play.plotted ? 0.5 : 0.3) * root.bench.cellSize / Theme.unit
            color: Qt.lighter(Theme.coral, 1.3)
            glyph: "cross"
        }
    ]
    card: PlayCard {
        endless: root.play.endless
        heading: root.play.title
        stars: root.play.stars
        placedName: qsTr("Pieces")
        placed: root.play.placed
        par: root.play.par
        score: root.play.runScore
    }
    tools: TrialKeys {
        play: root.play
        bench: root.bench
        onCodeWanted: root.codeWanted()
    }

    Connections {
        target: root.play

        function onWinning(): void {
            root.swell();
        }

        function onErased(): void {
            if (root.enabled)
                root.play.undo();
        }

        function onHinted(): void {
            root.pulseHint();
        }
    }
}
