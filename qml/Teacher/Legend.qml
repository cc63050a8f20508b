pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Input
import Numberyard.Teacher.Model
import Numberyard.Ui

// What a grid's marks are called. A tap says what each means.
TapArea {
    id: root

    required property list<listCard> marks
    required property DialogModel dialog

    objectName: "legend"
    height: Math.max(Desk.target, flow.height)
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("What the marks mean")
    onTapped: dialog.tell(Accessible.name, marks.map(mark => mark.text + ": " + mark.detail).join("\n"))

    Flow {
        id: flow

        anchors.verticalCenter: parent.verticalCenter
        width: root.width
        layoutDirection: Theme.direction

        Repeater {
            model: root.marks.length

            Row {
                id: entry

                required property int index
                readonly property int tone: root.marks[index]?.share ?? 0

                spacing: Math.round(0.35 * Desk.em)
                leftPadding: Math.round(0.45 * Desk.em)
                rightPadding: leftPadding
                layoutDirection: Theme.direction

                Plate {
                    width: Math.round(1.3 * Desk.em)
                    height: width
                    radius: Math.round(0.22 * Desk.em)
                    color: Desk.tints[entry.tone]
                    edgeColor: Desk.edge
                    edgeWidth: entry.tone === 1 ? Desk.line : 0

                    Icon {
                        anchors.centerIn: parent
                        width: Math.round(0.85 * Desk.em)
                        glyph: root.marks[entry.index]?.picture ?? ""
                        color: Desk.inks[entry.tone]
                    }
                }

                DeskText {
                    height: Math.round(1.3 * Desk.em)
                    text: root.marks[entry.index]?.text ?? ""
                    size: 0.86
                    color: Desk.soft
                    font.underline: root.activeFocus
                }
            }
        }
    }
}
