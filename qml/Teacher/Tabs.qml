pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The pages of the teacher's area: down its side, or across it in portrait.
KeyGrid {
    id: root

    property int current: 0
    readonly property list<string> glyphs: ["pupils", "room", "lesson", "eye", "report", "worksheet", "merge"]
    readonly property list<string> names: [qsTr("Pupils"), qsTr("Room"), qsTr("Lesson"), qsTr("Games"), qsTr("Reports"), qsTr("Worksheets"), qsTr("Move data")]

    signal chosen

    columns: Theme.portrait ? glyphs.length : 1
    spacing: Math.round(Theme.unit)
    ActionGroup.name: qsTr("Teacher's area")

    Repeater {
        model: root.glyphs.length

        ToolKey {
            required property int index

            objectName: "tab-" + glyph
            width: root.cell
            height: Theme.portrait ? root.height : Math.floor((root.height + root.spacing) / root.glyphs.length - root.spacing)
            glyph: root.glyphs[index]
            name: root.names[index]
            checkable: true
            checked: root.current === index
            onTapped: {
                root.chosen();
                root.current = index;
            }
        }
    }
}
