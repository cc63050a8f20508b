import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// The pupils that a list would give, the columns that they come from, and every row that is left out.
Item {
    id: root

    required property ImportModel importing

    ImportColumns {
        id: choices

        width: root.width
        importing: root.importing
    }

    Hint {
        id: doubts

        objectName: "importDoubts"
        visible: text !== ""
        y: choices.height + Math.round(Theme.unit)
        height: text !== "" ? Math.round((Theme.portrait ? 9 : 5.5) * Theme.unit) : 0
        text: root.importing.doubts
        color: Theme.ink
        fitted: true
        fontSizeMode: Text.Fit
    }

    CardGrid {
        id: list

        kind: "listed"
        cards: root.importing.pupils
        least: Qt.size(cards.some(card => card.detail.includes("·")) ? 29 : 19, 9.5)
        y: doubts.y + doubts.height + Math.round(Theme.unit)
        width: root.width
        height: (leftOut.cards.length > 0 ? leftOutHint.y : bar.above) - y
        ActionGroup.name: qsTr("Pupils. Tap one to leave them out.")
        onChosen: key => root.importing.toggle(key)

        Label {
            objectName: "whyNobody"
            anchors.fill: parent
            visible: list.cards.length === 0
            text: root.importing.whyNobody
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Hint {
        id: leftOutHint

        visible: leftOut.visible
        y: leftOut.y - height
        text: qsTr("Left out. Tap a row to bring it back.")
    }

    CardGrid {
        id: leftOut

        readonly property int lines: cards.length > columnsIn(width) ? 2 : 1

        kind: "leftOut"
        visible: cards.length > 0
        cards: root.importing.leftOut
        checkable: true
        least: Qt.size(31, 9.5)
        y: bar.above - height
        width: root.width
        height: Math.ceil(lines * (leastHeight + spacing) - spacing)
        ActionGroup.name: leftOutHint.text
        onChosen: key => root.importing.toggle(key)
    }

    ActionBar {
        id: bar

        count: root.importing.part === "" || root.importing.ownClasses ? 3 : 4

        BarKey {
            objectName: "cancelImport"
            icon: "cross"
            text: qsTr("Cancel")
            onTapped: root.importing.cancel()
        }

        BarKey {
            objectName: "importPart"
            visible: root.importing.part !== ""
            text: qsTr("From the list: %1").arg(root.importing.part)
            onTapped: root.importing.choosePart()
        }

        BarKey {
            objectName: "importInto"
            visible: !root.importing.ownClasses
            text: root.importing.className === "" ? qsTr("Name the class") : qsTr("Into class: %1").arg(root.importing.className)
            onTapped: root.importing.chooseClass()
        }

        BarKey {
            objectName: "acceptImport"
            visible: list.cards.length > 0
            primary: true
            icon: "check"
            text: root.importing.newcomers === list.cards.length ? qsTr("Import %1").arg(list.cards.length) : qsTr("Import: %1 new of %2").arg(root.importing.newcomers).arg(list.cards.length)
            onTapped: root.importing.accept()
        }
    }
}
