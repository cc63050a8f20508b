pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Input
import Numberyard.Teacher.Model
import Numberyard.Ui

// The desk's pages: down its side, or across it in portrait. The five questions come first.
Flow {
    id: root

    required property Navigation navigation
    // By Navigation.Page.
    readonly property list<string> keys: ["today", "class", "curriculum", "progress", "plan", "pupils", "room", "games", "print", "data"]
    readonly property list<string> glyphs: ["flag", "report", "grid", "trend", "calendar", "pupils", "room", "eye", "worksheet", "merge"]
    readonly property list<string> names: [qsTr("Today"), qsTr("Class"), qsTr("Curriculum"), qsTr("Progress"), qsTr("Plan"), qsTr("Pupils"), qsTr("Room"), qsTr("Games"), qsTr("Print"), qsTr("Move data")]

    layoutDirection: Theme.direction
    ActionGroup.name: qsTr("Teacher's area")

    Repeater {
        model: root.navigation.covering ? 0 : root.keys.length

        DeskKey {
            id: tab

            required property int index

            objectName: "tab-" + root.keys[index]
            width: Theme.portrait ? Math.floor(root.width / 5) : root.width
            flat: true
            ranged: !Theme.portrait
            checkable: true
            checked: root.navigation.page === index
            icon: width > 9.5 * Desk.em ? root.glyphs[index] : ""
            text: root.names[index]
            onTapped: root.navigation.page = index

            Rectangle {
                visible: !Theme.portrait && tab.index === Navigation.Pupils
                x: Desk.gap
                width: parent.width - 2 * x
                height: Desk.line
                color: Desk.edge
            }
        }
    }
}
