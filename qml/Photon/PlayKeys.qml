pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The keys of a level in play.
Grid {
    id: root

    required property bool canUndo
    required property bool canRedo
    required property bool canClear
    // -1 for any number.
    required property int hintsLeft
    property size keySize: Qt.size(Math.round(14.5 * Theme.unit), Math.round(11.8 * Theme.unit))

    readonly property bool narrow: !Theme.portrait && !Theme.lowReach && Theme.area.width < 170 * Theme.unit

    signal undoWanted
    signal redoWanted
    signal clearWanted
    signal hintWanted
    signal codeWanted

    component Tool: ToolKey {
        width: root.keySize.width
        height: root.keySize.height
    }

    columns: Theme.portrait ? 5 : narrow ? 1 : 2
    spacing: Math.round(Theme.unit)
    ActionGroup.name: qsTr("Tools")

    Tool {
        objectName: "undo"
        glyph: "undo"
        name: qsTr("Undo")
        silent: true
        color: root.canUndo ? Theme.card : Theme.sand
        onTapped: root.undoWanted()
    }

    Tool {
        objectName: "redo"
        glyph: "redo"
        name: qsTr("Redo")
        silent: true
        color: root.canRedo ? Theme.card : Theme.sand
        onTapped: root.redoWanted()
    }

    Tool {
        objectName: "clear"
        glyph: "broom"
        name: qsTr("Clear")
        silent: true
        color: root.canClear ? Theme.card : Theme.sand
        onTapped: root.clearWanted()
    }

    Tool {
        objectName: "hint"
        glyph: "bulb"
        name: root.hintsLeft < 0 ? qsTr("Hint") : qsTr("%n hint(s)", "", root.hintsLeft)
        silent: true
        color: root.hintsLeft === 0 ? Theme.sand : Theme.sun
        onTapped: root.hintWanted()
    }

    Tool {
        objectName: "showCode"
        glyph: "code"
        name: qsTr("Code")
        onTapped: root.codeWanted()
    }
}
