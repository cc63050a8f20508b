pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// One tap for each fact set, one for the mix, and a way to choose what the mix and the tables hold.
KeyGrid {
    id: root

    required property SetUpModel setUp
    required property real keyHeight

    readonly property list<string> offered: setUp.offeredSets.length > 1 ? [...setUp.offeredSets, "mixed"] : setUp.offeredSets
    // A narrow key has room for its picture alone.
    readonly property bool worded: cell > 23 * Theme.unit

    signal factsWanted

    ActionGroup.name: qsTr("Questions")

    Repeater {
        model: root.offered

        Key {
            required property string modelData

            objectName: "set-" + modelData
            width: root.cell
            height: root.keyHeight
            picture: root.setUp.pictureOfSet(modelData)
            name: root.setUp.nameOfSet(modelData)
            text: root.worded ? name : ""
            textSize: 3
            checkable: true
            checked: root.setUp.factSet === modelData
            onTapped: root.setUp.factSet = modelData
        }
    }

    Key {
        objectName: "chooseFacts"
        width: root.cell
        height: root.keyHeight
        color: Qt.lighter(Theme.sky, 1.4)
        icon: "pencil"
        name: qsTr("Sets and tables")
        text: root.worded ? name : ""
        textSize: root.worded ? 3 : 4
        onTapped: root.factsWanted()
    }
}
