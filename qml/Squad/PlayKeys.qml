pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// A match's keys, with two players' peeks and the replay.
MatchKeys {
    id: root

    required property SquadModel squad

    readonly property ReplayModel replay: squad.replay
    readonly property bool peeking: play.twoPlayers && play.phase === SquadPlay.Moving && !replay.open

    component Half: ToolKey {
        width: root.half
        height: root.tall
    }

    board: squad.board
    play: squad.play
    extended: peeking || replay.open

    Repeater {
        model: ["red", "blue"]

        Half {
            required property string modelData

            function tell(): void {
                root.squad.peek.hold(modelData, pressed);
            }

            objectName: "peek-" + modelData
            visible: root.peeking
            enabled: root.squad.peek.ready
            width: Theme.portrait ? 2 * root.half + root.spacing : root.half
            color: Tokens.labelOf(modelData)
            glyph: "eye"
            name: Theme.oneSwitch ? qsTr("Look") : qsTr("Hold to look")
            Accessible.description: Names.of(modelData)
            // Later, since a look may end in the middle of the model's own news of a move.
            onPressedChanged: Qt.callLater(tell)
            onTapped: root.squad.peek.latch(activeFocus || Theme.oneSwitch ? modelData : "")
        }
    }

    Repeater {
        model: [-1, 1]

        Half {
            required property int modelData

            objectName: modelData < 0 ? "stepBack" : "stepOn"
            visible: root.replay.open
            glyph: modelData < 0 ? "previous" : "next"
            name: modelData < 0 ? qsTr("Previous") : qsTr("Next")
            onTapped: root.replay.step += modelData
        }
    }

    Half {
        objectName: "roll"
        visible: root.replay.open
        glyph: root.replay.rolling ? "pause" : "play"
        name: root.replay.rolling ? qsTr("Pause") : qsTr("Play")
        onTapped: root.replay.rolling = !root.replay.rolling
    }

    Half {
        objectName: "closeReplay"
        visible: root.replay.open
        primary: true
        glyph: "trophy"
        name: qsTr("Results")
        onTapped: root.replay.close()
    }
}
