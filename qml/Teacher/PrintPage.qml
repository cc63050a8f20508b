import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Choosing a worksheet, its level and its paper.
Item {
    id: root

    required property PrintModel printing

    GameCards {
        id: kinds

        kind: "worksheet"
        cards: root.printing.kinds
        ActionGroup.name: qsTr("Worksheets")
        onChosen: key => root.printing.chooseKind(key)
    }

    Hint {
        id: hint

        y: kinds.height + Theme.gap
        text: qsTr("Each pupil gets a sheet with their name. The answers come last.")
    }

    CardGrid {
        kind: "level"
        cards: root.printing.levels
        checkable: true
        least: Qt.size(30, 9.5)
        y: hint.y + hint.height + Theme.gap
        width: root.width
        height: bar.above - y
        ActionGroup.name: qsTr("Level")
        onChosen: key => root.printing.chooseLevel(key)
    }

    ActionBar {
        id: bar

        count: 2

        CardGrid {
            kind: "paper"
            cards: root.printing.papers
            checkable: true
            least: Qt.size(0.4 * width / Theme.unit, 10)
            width: bar.cell
            height: bar.height
            onChosen: key => root.printing.choosePaper(key)
        }

        BarKey {
            objectName: "saveWorksheet"
            primary: true
            icon: "export"
            text: qsTr("Save as PDF")
            onTapped: root.printing.save()
        }
    }
}
