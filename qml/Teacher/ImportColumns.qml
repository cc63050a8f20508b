import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// How a class list is being read. Each key changes one choice.
KeyGrid {
    id: root

    required property ImportModel importing
    readonly property int count: 3 + (importing.swappable ? 1 : 0) + (importing.encoding === "" ? 0 : 1)

    columns: width < 150 * Theme.unit && count > 3 ? Math.ceil(count / 2) : count
    ActionGroup.name: qsTr("Columns")

    BarKey {
        objectName: "givenColumn"
        text: qsTr("Given names: %1").arg(root.importing.givenColumn)
        textSize: Theme.small
        onTapped: root.importing.chooseColumn(false)
    }

    BarKey {
        objectName: "familyColumn"
        text: qsTr("Family names: %1").arg(root.importing.familyColumn)
        textSize: Theme.small
        onTapped: root.importing.chooseColumn(true)
    }

    BarKey {
        objectName: "swapColumns"
        visible: root.importing.swappable
        icon: "swap"
        text: qsTr("Swap them")
        textSize: Theme.small
        onTapped: root.importing.swapColumns()
    }

    BarKey {
        objectName: "classColumn"
        text: qsTr("Classes: %1").arg(root.importing.classColumn)
        textSize: Theme.small
        onTapped: root.importing.chooseClassColumn()
    }

    BarKey {
        objectName: "encoding"
        visible: root.importing.encoding !== ""
        text: qsTr("Encoding: %1").arg(root.importing.encoding)
        textSize: Theme.small
        onTapped: root.importing.chooseEncoding()
    }
}
