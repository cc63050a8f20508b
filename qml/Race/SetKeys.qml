pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// One tap for each fact set, one for the mix, and a way to choose what the mix and the tables hold.
KeyGrid {
    id: root

    required property SetUpModel setUp
    required property real keyHeight

    readonly property list<string> offered: setUp.offeredSets.length > 1 ? [...setUp.menuSets, "mixed"] : setUp.offeredSets
    // A narrow key has room for its picture alone.
    readonly property bool worded: cell > 23 * Theme.unit

    signal factsWanted

    ActionGroup.name: qsTr("Questions")

    Repeater {
        model: root.offered.length

        SetKey {
            required property int index

            objectName: "set-" + set
            width: root.cell
            height: root.keyHeight
            choice: root.setUp
            set: root.offered[index] ?? "mixed"
            worded: root.worded
            checked: root.setUp.factSet === set
            onTapped: root.setUp.factSet = set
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
