pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// One row of the working.
Item {
    id: root

    required property workRow entry
    property bool active: false
    property bool blanks: false
    property bool writing: false
    property bool answer: false
    // Characters whose symbols are still in flight, as 1000 x row + index.
    property list<int> awaited
    required property real largest
    // As in Typesetter.
    property real axis: -1

    readonly property string text: entry.text
    readonly property int side: typesetter.side

    signal laidOut

    function spotOf(index: int): point {
        return Qt.point(Theme.unit + (typesetter.across[index] ?? 0), typesetter.down[index] ?? 0);
    }

    objectName: "row-" + entry.number
    Accessible.role: Accessible.StaticText
    Accessible.name: entry.text.split("").map((symbol, index) => "hsd".includes(entry.marks[index]) ? "?" : symbol).join("")
    onActiveChanged: laidOut()
    onYChanged: laidOut()

    Typesetter {
        id: typesetter

        text: root.entry.text
        box: Qt.size(root.width - 2 * Theme.unit - (root.writing && root.active ? Theme.unit : 0), root.height)
        largest: root.largest
        centred: !root.writing || !root.active
        // The line in hand is spelt as the rain has it.
        stacked: !root.active
        axis: root.axis
        onLaidOut: root.laidOut()
    }

    Shade {
        visible: root.axis >= 0
        extent: Qt.rect(Theme.unit + typesetter.extent.x, typesetter.extent.y, typesetter.extent.width, typesetter.extent.height)
    }

    Pane {
        visible: root.active
        anchors.fill: parent
        radius: Math.round(0.6 * Theme.corner)
        color: Qt.alpha(Phosphor.symbol, 0.13)
        edgeColor: Phosphor.symbol
    }

    Rectangle {
        visible: root.active && root.writing
        x: Math.round(root.spotOf(root.entry.text.length).x - 0.28 * root.side)
        y: Math.round(root.spotOf(root.entry.text.length).y - height / 2)
        width: Math.round(0.5 * Theme.unit)
        height: Math.round(0.62 * root.side)
        color: Phosphor.gold
    }

    Repeater {
        model: Rows {
            count: root.entry.text.length
        }

        Item {
            id: character

            required property int index
            readonly property string symbol: root.entry.text[index] ?? " "
            readonly property string mark: symbol === " " ? " " : root.entry.marks[index] ?? " "
            readonly property bool robbed: mark === "s" || mark === "d"

            objectName: "character-" + mark
            x: Math.round(root.spotOf(index).x - root.side / 2)
            y: Math.round(root.spotOf(index).y - root.side / 2)
            width: root.side
            height: root.side

            Plate {
                objectName: "blank"
                visible: character.robbed || character.mark === "m" || (character.mark === "h" && root.blanks)
                anchors.centerIn: parent
                width: Math.round(0.54 * root.side)
                height: Math.round(0.76 * root.side)
                radius: character.mark === "m" ? width / 2 : 0.12 * width
                color: character.mark === "h" ? "#12401f" : "#401808"
                edgeColor: character.mark === "h" ? Phosphor.past : Phosphor.amber
                edgeWidth: Theme.outline

                Icon {
                    visible: character.robbed
                    anchors.centerIn: parent
                    glyph: visible ? "worm" : ""
                    size: 0.44 * root.side / Theme.unit
                    color: Phosphor.amber
                }
            }

            Sort {
                x: Math.round((root.side - width) / 2)
                y: x
                type: typesetter
                place: character.index
                shown: character.mark === "u" || character.mark === "m"
                opacity: root.awaited.includes(1000 * root.entry.number + character.index) ? 0.4 : 1
                light: character.mark === "m" ? Phosphor.amber : root.answer ? Phosphor.gold : root.active ? "#d6ffdf" : Phosphor.symbol
            }
        }
    }
}
