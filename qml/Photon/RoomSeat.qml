pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Photon.Model
import Numberyard.Ui

// A child's device in Show me: the class's puzzle. Solving it shows it.
BenchScreen {
    id: root

    required property SeatGame game
    readonly property MirrorSeat seat: game as MirrorSeat
    readonly property bool answering: seat.stage === ShowMeSeat.Answering

    model: seat.bench
    lab.lit: seat.won
    bench.interactive: answering
    bench.celebrating: seat.won
    advice.text: answering ? qsTr("Tap a square to put a mirror there. Tap it again to turn it.") : seat.won ? qsTr("Solved! Did anyone find another way?") : qsTr("Everyone solves the same puzzle, in their own way.")
    advice.pose: seat.won ? "cheer" : "calm"
    card: ShowMeNote {
        height: Math.round((Theme.portrait ? 12 : 26) * Theme.unit)
        seat: root.seat
        question: qsTr("Wake every crystal.")
    }
    keys: Grid {
        visible: root.answering
        columns: Theme.portrait || Theme.lowReach ? 2 : 1
        spacing: Math.round(Theme.unit)
        ActionGroup.name: qsTr("Tools")

        ToolKey {
            objectName: "undo"
            width: Math.round(14.5 * Theme.unit)
            height: Math.round(11.8 * Theme.unit)
            glyph: "undo"
            name: qsTr("Undo")
            silent: true
            onTapped: root.seat.undo()
        }

        ToolKey {
            objectName: "clear"
            width: Math.round(14.5 * Theme.unit)
            height: Math.round(11.8 * Theme.unit)
            glyph: "broom"
            name: qsTr("Clear")
            silent: true
            onTapped: root.seat.clear()
        }
    }
}
