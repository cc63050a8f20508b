pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The keys beside the board: those of the reveal and the set-up.
Flow {
    id: root

    required property SquadBoard board
    required property SquadPlay play
    // Keys that were added to these are showing.
    required property bool extended

    readonly property bool own: !extended && !play.waiting
    readonly property bool arranging: own && play.phase === SquadPlay.SetUp
    readonly property bool revealing: own && play.phase === SquadPlay.Reveal
    readonly property bool needed: arranging || revealing || extended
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
            checked: root.board.placingFlag === (modelData === "flag")
            onTapped: root.board.placingFlag = modelData === "flag"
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
        visible: root.arranging || root.revealing
        width: !root.arranging ? root.width : root.play.classic ? root.half : Theme.portrait ? 2 * root.half + root.spacing : root.whole
        primary: true
        glyph: "check"
        name: qsTr("Ready")
        onTapped: {
            root.play.ready();
            Feedback.screenChanged();
        }
    }
}
