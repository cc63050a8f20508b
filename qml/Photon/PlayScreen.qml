pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model

// A level of mirrors alone, in any mode.
PlayBench {
    id: root

    required property PhotonModel photon

    readonly property PlayModel play: photon.play

    model: photon.bench
    won: play.won
    paused: photon.paused
    hintCell: play.hintCell
    hintPiece: play.hintPiece
    hintGlyph: play.hintGlyph
    advice.text: play.advice
    card: PlayCard {
        endless: root.play.mode === PlayModel.Endless
        heading: endless ? qsTr("Wave %1").arg(root.play.number) : root.play.title !== "" ? qsTr("%1. %2").arg(root.play.number).arg(root.play.title) : qsTr("Puzzle")
        stars: root.play.stars
        placedName: qsTr("Mirrors")
        placed: root.play.mirrors
        par: root.play.par
        seconds: root.photon.setUp.chosen["clock"] && root.play.timed ? root.play.seconds : -1
        score: root.play.runScore
    }
    tools: PlayKeys {
        canUndo: root.play.canUndo
        canRedo: root.play.canRedo
        canClear: root.play.mirrors > 0
        hintsLeft: root.play.hintsLeft
        onUndoWanted: root.play.undo()
        onRedoWanted: root.play.redo()
        onClearWanted: root.play.clear()
        onHintWanted: root.play.hint()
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
