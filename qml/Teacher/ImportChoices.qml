import QtQuick
import Numberyard.Input
import Numberyard.Teacher.Model

// How a class list is being read, and where it goes. Each key changes one choice.
KeyFlow {
    id: root

    required property ImportModel importing

    ActionGroup.name: qsTr("Columns")

    component Choice: DeskKey {
        drops: true
        width: Math.min(implicitWidth, parent?.width ?? 0)
    }

    Choice {
        objectName: "givenColumn"
        text: qsTr("Given names: %1").arg(root.importing.givenColumn)
        onTapped: root.importing.chooseColumn(false)
    }

    DeskKey {
        objectName: "swapColumns"
        visible: root.importing.swappable
        icon: "swap"
        name: qsTr("Swap them")
        onTapped: root.importing.swapColumns()
    }

    Choice {
        objectName: "familyColumn"
        text: qsTr("Family names: %1").arg(root.importing.familyColumn)
        onTapped: root.importing.chooseColumn(true)
    }

    Choice {
        objectName: "classColumn"
        text: qsTr("Classes: %1").arg(root.importing.classColumn)
        onTapped: root.importing.chooseClassColumn()
    }

    Choice {
        objectName: "encoding"
        visible: root.importing.encoding !== ""
        text: qsTr("Encoding: %1").arg(root.importing.encoding)
        onTapped: root.importing.chooseEncoding()
    }

    Choice {
        objectName: "importPart"
        visible: root.importing.part !== ""
        text: qsTr("From the list: %1").arg(root.importing.part)
        onTapped: root.importing.choosePart()
    }

    Choice {
        objectName: "importInto"
        visible: !root.importing.ownClasses
        text: root.importing.className === "" ? qsTr("Name the class") : qsTr("Into class: %1").arg(root.importing.className)
        onTapped: root.importing.chooseClass()
    }

    Choice {
        objectName: "importLeaving"
        visible: text !== ""
        text: root.importing.leaving
        onTapped: root.importing.chooseLeaving()
    }
}
