pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Controls
import Numberyard.Squad.Model
import Numberyard.Ui

// The keys beside the board: those of the reveal, the set-up, two players' peeks, or the replay.
Flow {
    id: root

    required property SquadModel squad

    readonly property SquadPlay play: squad.play
    readonly property ReplayModel replay: squad.replay
    readonly property bool arranging: play.phase === "setUp" && !replay.open
    readonly property bool peeking: play.twoPlayers && play.phase === "moving" && !replay.open
    readonly property bool needed: arranging || peeking || replay.open || play.phase === "reveal"
    readonly property int half: Theme.portrait ? (width - 3 * spacing) / 4 : (width - spacing) / 2
    readonly property int whole: Theme.portrait ? half : 2 * half + spacing
    readonly property int tall: 12 * Theme.unit
    property bool rolling: false
    // The side whose look is held open for it, since neither a key of the keyboard nor a switch can be held.
    property string latched
    readonly property string turn: play.turn

    component Half: ToolKey {
        width: root.half
        height: root.tall
    }

    function peek(side: string): void {
        squad.peek(side || latched);
    }

    spacing: Math.round(Theme.unit)
    ActionGroup.name: qsTr("Tools")
    onPeekingChanged: {
        latched = "";
        grace.restart();
    }
    onTurnChanged: latched = ""

    // A switch ends its look with a second press.
    Timer {
        interval: 3000
        running: root.latched !== "" && !Theme.oneSwitch
        onTriggered: root.latched = ""
    }

    // The keys for looking take Ready's place, and a late tap on that must show nothing.
    Timer {
        id: grace

        interval: 1000
    }

    Timer {
        interval: 1100
        repeat: true
        running: root.rolling && root.replay.open && root.enabled
        onTriggered: {
            root.replay.step += 1;
            root.rolling = root.replay.step < root.replay.last;
        }
    }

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
        visible: root.arranging || root.play.phase === "reveal"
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
            readonly property bool looking: pressed || root.latched === modelData

            objectName: "peek-" + modelData
            visible: root.peeking
            enabled: !grace.running
            width: Theme.portrait ? 2 * root.half + root.spacing : root.half
            color: Tokens.labelOf(modelData)
            glyph: "eye"
            name: Theme.oneSwitch ? qsTr("Look") : qsTr("Hold to look")
            Accessible.description: Names.of(modelData)
            // Later, since a look may end in the middle of the model's own news of a move.
            onLookingChanged: Qt.callLater(root.peek, looking ? modelData : "")
            onTapped: root.latched = (activeFocus || Theme.oneSwitch) && root.latched !== modelData ? modelData : ""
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
            onTapped: {
                root.rolling = false;
                root.replay.step += modelData;
            }
        }
    }

    Half {
        objectName: "roll"
        visible: root.replay.open
        glyph: root.rolling ? "pause" : "play"
        name: root.rolling ? qsTr("Pause") : qsTr("Play")
        onVisibleChanged: root.rolling = false
        onTapped: {
            root.rolling = !root.rolling;
            if (root.rolling && root.replay.step === root.replay.last)
                root.replay.step = 0;
        }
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
