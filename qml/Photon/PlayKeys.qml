pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The keys of a level in play.
Grid {
    id: root

    required property PhotonModel photon

    readonly property PlayModel play: photon.play
    readonly property bool narrow: !Theme.portrait && !Theme.lowReach && Theme.area.width < 170 * Theme.unit

    signal codeWanted

    component Tool: ToolKey {
        width: Math.round(14.5 * Theme.unit)
        height: Math.round(11.8 * Theme.unit)
    }

    columns: Theme.portrait ? 5 : narrow ? 1 : 2
    spacing: Math.round(Theme.unit)
    ActionGroup.name: qsTr("Tools")

    Tool {
        objectName: "undo"
        glyph: "undo"
        name: qsTr("Undo")
        silent: true
        color: root.play.canUndo ? Theme.card : Theme.sand
        onTapped: root.play.undo()
    }

    Tool {
        objectName: "redo"
        glyph: "redo"
        name: qsTr("Redo")
        silent: true
        color: root.play.canRedo ? Theme.card : Theme.sand
        onTapped: root.play.redo()
    }

    Tool {
        objectName: "clear"
        glyph: "broom"
        name: qsTr("Clear")
        silent: true
        color: root.play.mirrors > 0 ? Theme.card : Theme.sand
        onTapped: root.play.clear()
    }

    Tool {
        objectName: "hint"
        glyph: "bulb"
        name: root.play.hintsLeft < 0 ? qsTr("Hint") : qsTr("%n hint(s)", "", root.play.hintsLeft)
        silent: true
        color: root.play.hintsLeft === 0 ? Theme.sand : Theme.sun
        onTapped: root.play.hint()
    }

    Tool {
        objectName: "showCode"
        glyph: "code"
        name: qsTr("Code")
        onTapped: root.codeWanted()
    }
}
