pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// A teacher's sets of equations. The list is above and all the keys are below, so it suits low reach as it is.
Item {
    id: root

    required property AlgebraModel algebra

    readonly property EditorModel editor: algebra.editor
    readonly property list<deckCard> sets: algebra.decks.sets
    readonly property list<listedEquation> equations: editor.equations
    readonly property bool stored: editor.set < sets.length
    readonly property color listTone: equations.length > 0 ? Theme.card : Theme.sand
    property int wanted: 0
    property int known: 0
    readonly property int chosen: Math.min(wanted, equations.length - 1)
    // Removing a set takes a second tap, on another key.
    property bool confirming: false

    component Tool: ToolKey {
        width: tools.cell
        height: Math.round(12 * Theme.unit)
    }

    onEquationsChanged: {
        if (equations.length !== known)
            wanted = Math.max(0, equations.length - 1);
        known = equations.length;
        confirming = false;
    }

    EquationList {
        id: list

        // In portrait the working goes under it.
        readonly property real room: keys.y - Theme.gap - y

        x: keys.x + Theme.sideways(0, width, keys.width)
        y: Theme.lowReach ? Theme.margin : Theme.chrome + Theme.gap
        width: Theme.portrait ? keys.width : Math.round(0.54 * keys.width)
        height: Theme.portrait ? Math.round(0.5 * room) : room
        equations: root.equations
        chosen: root.chosen
        onPicked: equation => root.wanted = equation
    }

    Preview {
        x: keys.x + Theme.sideways(keys.width - width, width, keys.width)
        y: list.y + list.room - height
        width: Theme.portrait ? keys.width : keys.width - list.width - Theme.gap
        height: Theme.portrait ? list.room - list.height - Theme.gap : list.room
        equation: root.equations[root.chosen] ?? root.editor.example
    }

    Column {
        id: keys

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)
        width: Math.round(Math.min(160 * Theme.unit, root.width - 2 * Theme.margin))
        spacing: Theme.gap

        KeyGrid {
            id: tabs

            // A merge can bring more sets than there are tabs, which then slide along with the chosen one.
            readonly property int first: Math.max(0, Math.min(root.editor.set - 3, root.sets.length - root.editor.mostSets))

            width: parent.width
            columns: Theme.portrait ? 3 : root.editor.mostSets
            ActionGroup.name: qsTr("Own equations")

            Repeater {
                model: Math.min(root.editor.mostSets, root.sets.length + 1)

                Key {
                    required property int index
                    readonly property int place: tabs.first + index

                    objectName: "tab-" + place
                    width: tabs.cell
                    height: Math.round(9.5 * Theme.unit)
                    icon: place < root.sets.length ? "" : "plus"
                    text: root.sets[place]?.name ?? qsTr("New set")
                    textSize: 3
                    checkable: true
                    checked: root.editor.set === place
                    onTapped: root.editor.set = place
                }
            }
        }

        KeyGrid {
            id: tools

            width: parent.width
            columns: Theme.portrait ? 5 : 9
            ActionGroup.name: qsTr("Tools")

            Tool {
                objectName: "addEquation"
                primary: true
                glyph: "plus"
                name: qsTr("Add")
                onTapped: root.editor.askEquation()
            }

            Tool {
                objectName: "previousEquation"
                color: root.listTone
                glyph: "previous"
                name: qsTr("Previous")
                onTapped: root.wanted = (root.chosen + root.equations.length - 1) % Math.max(1, root.equations.length)
            }

            Tool {
                objectName: "nextEquation"
                color: root.listTone
                glyph: "next"
                name: qsTr("Next")
                onTapped: root.wanted = (root.chosen + 1) % Math.max(1, root.equations.length)
            }

            Tool {
                objectName: "changeEquation"
                color: root.listTone
                glyph: "pencil"
                name: qsTr("Edit")
                onTapped: root.editor.askChange(root.chosen)
            }

            Tool {
                objectName: "removeEquation"
                color: root.listTone
                glyph: "minus"
                name: qsTr("Remove")
                onTapped: {
                    const place = root.chosen;
                    root.editor.remove(place);
                    root.wanted = Math.max(0, place);
                }
            }

            Tool {
                objectName: "nameSet"
                glyph: "chat"
                name: qsTr("Name")
                onTapped: root.editor.askName()
            }

            Tool {
                objectName: "removeSet"
                visible: root.stored
                glyph: root.confirming ? "back" : "bin"
                name: root.confirming ? qsTr("Keep it") : qsTr("Delete set")
                onTapped: root.confirming = !root.confirming
            }

            Tool {
                objectName: root.confirming ? "confirmRemoveSet" : "playSet"
                visible: root.confirming || root.equations.length > 0
                color: root.confirming ? Qt.lighter(Theme.coral, 1.3) : Theme.sun
                glyph: root.confirming ? "bin" : "play"
                name: root.confirming ? qsTr("Yes, delete") : qsTr("Play")
                onTapped: root.confirming ? root.editor.removeSet() : root.algebra.start(root.sets[root.editor.set].deck)
            }

            Tool {
                objectName: "putBack"
                visible: root.editor.canPutBack
                glyph: "undo"
                name: qsTr("Put back")
                onTapped: root.editor.putBack()
            }
        }
    }
}
