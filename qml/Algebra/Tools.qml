import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// Help and, in Write it, Delete and Check. Low reach adds a key that stands in for tapping a worm.
Grid {
    id: root

    required property WorkModel work
    required property size cell

    enabled: work.phase === WorkModel.Solving
    spacing: Math.round(Theme.unit)
    ActionGroup.name: qsTr("Tools")

    ToolKey {
        objectName: "hint"
        width: root.cell.width
        height: root.cell.height
        glyph: "bulb"
        name: qsTr("Help")
        silent: true
        pointedAt: root.work.offersHelp
        onTapped: root.work.help()
    }

    ToolKey {
        objectName: "stopWorm"
        visible: Theme.lowReach && !root.work.writing
        width: root.cell.width
        height: root.cell.height
        glyph: "worm"
        name: qsTr("Stop it!")
        pointedAt: root.work.raided
        onTapped: root.work.stopRaider()
    }

    ToolKey {
        objectName: "delete"
        visible: root.work.writing
        width: root.cell.width
        height: root.cell.height
        glyph: "erase"
        name: qsTr("Delete")
        onTapped: root.work.erase()
    }

    ToolKey {
        objectName: "check"
        visible: root.work.writing
        width: root.cell.width
        height: root.cell.height
        primary: true
        glyph: "check"
        name: qsTr("Check")
        onTapped: root.work.check()
    }
}
