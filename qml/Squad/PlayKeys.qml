pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The keys beside the board: those of the reveal, the set-up, two players' peeks, or the replay.
Flow {
    id: root

    required property SquadModel squad

    readonly property SquadPlay play: squad.play
    readonly property ReplayModel replay: squad.replay
    readonly property bool arranging: play.phase === SquadPlay.SetUp && !replay.open
    readonly property bool peeking: play.twoPlayers && play.phase === SquadPlay.Moving && !replay.open
    readonly property bool needed: arranging || peeking || replay.open || play.phase === SquadPlay.Reveal
    readonly property int half: Theme.portrait ? (width - 3 * spacing) / 4 : (width - spacing) / 2
    readonly property int whole: Theme.portrait ? half : 2 * half + spacing
    readonly property int tall: 12 * Theme.unit

    component Half: ToolKey {
        width: root.half
        height: root.tall
    }

    spacing: Math.round(Theme.unit)
    ActionGroup.name: qsTr("Tools")

    Repeater {
        model: ["flag", root.play.classic ? "trap" : "decoy"]

        Half {
            required property string modelData

            objectName: "place-" + modelData
            visible: root.arranging
            art: "squad/roles/" + modelData
            name: Names.of(modelData)
            checkable: true
            checked: root.squad.board.placingFlag === (modelData === "flag")
            onTapped: root.squad.board.placingFlag = modelData === "flag"
        }
    }

    Half {
        objectName: "reshuffle"
        visible: root.arranging && root.play.classic
        glyph: "dice"
        name: qsTr("Shuffle")
        silent: true
        onTapped: root.play.reshuffle()
    }

    Half {
        objectName: "ready"
        visible: root.arranging || root.play.phase === SquadPlay.Reveal
        width: !root.arranging ? root.width : root.play.classic ? root.half : Theme.portrait ? 2 * root.half + root.spacing : root.whole
        primary: true
        glyph: "check"
        name: qsTr("Ready")
        onTapped: {
            root.play.ready();
            Feedback.screenChanged();
        }
    }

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
