pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Room.Model
import Numberyard.Ui

// One pupil of the live view. Every sign has a word and a symbol, as well as its colour.
Key {
    id: root

    required property liveTile entry

    readonly property real pad: Math.round(Math.min(1.3 * Theme.unit, 0.085 * height))
    readonly property real line: Math.floor((height - Theme.lip - 2 * pad) / 3)
    readonly property bool away: entry.sign === LiveModel.Away

    objectName: "live-" + entry.name
    name: entry.name + " " + entry.doing
    color: checked ? Theme.sun : [Theme.paper, Theme.card, Theme.rightFill, Theme.sand, Theme.wrongFill, "#ffe0b8"][entry.sign]

    Art {
        id: face

        name: root.entry.picture
        opacity: root.away ? 0.35 : 1
        x: Theme.sideways(root.pad, width, root.width)
        y: root.pad
        width: Math.round(Math.min(2 * root.line, 0.34 * root.width))
        height: width
    }

    Label {
        id: pupil

        readonly property real inset: face.width + 2 * root.pad

        x: Theme.sideways(inset, width, root.width)
        y: root.pad
        width: root.width - inset - root.pad
        height: Math.round(1.15 * root.line)
        text: root.entry.name
        size: Math.min(4, 0.72 * height / Theme.unit)
        color: root.away && !root.checked ? Theme.softInk : Theme.ink
        fontSizeMode: Text.HorizontalFit
        elide: Text.ElideRight
        horizontalAlignment: Theme.leading
        Accessible.ignored: true
    }

    // With no names being told, a dot says only that there was an answer.
    Row {
        id: dots

        readonly property int side: Math.max(4, Math.min(0.5 * root.line, pupil.width / 8 - spacing))

        x: Theme.sideways(pupil.inset, width, root.width)
        y: Math.round(pupil.y + pupil.height + (0.85 * root.line - side) / 2)
        spacing: Math.max(1, Math.round(0.2 * Theme.unit))
        layoutDirection: Theme.direction

        Repeater {
            model: 8

            Plate {
                required property int index
                readonly property bool told: index < root.entry.marks.length
                readonly property bool missed: told && !root.entry.marks[index]

                objectName: missed ? "missedDot" : "dot"
                visible: told || (root.entry.marks.length === 0 && root.entry.answers > 0 && index <= (root.entry.answers - 1) % 8)
                width: dots.side
                height: width
                radius: missed ? 0 : width / 2
                color: missed ? Theme.wrongEdge : told ? Theme.rightEdge : Theme.sky
            }
        }
    }

    Icon {
        id: symbol

        visible: glyph !== ""
        glyph: ["", "", "flag", "clock", "help", "dice"][root.entry.sign]
        size: 0.85 * root.line / Theme.unit
        x: Theme.sideways(root.pad, width, root.width)
        y: Math.round(doing.y + (doing.height - height) / 2)
    }

    Label {
        id: doing

        readonly property real inset: root.pad + (symbol.visible ? symbol.width + root.pad : 0)

        x: Theme.sideways(inset, width, root.width)
        y: root.pad + 2 * root.line
        width: root.width - inset - root.pad
        height: root.line
        text: root.entry.doing
        size: Math.min(Theme.small, 0.72 * root.line / Theme.unit)
        minimumPixelSize: Theme.leastPixelSize(1.4)
        color: symbol.visible || root.checked ? Theme.ink : Theme.softInk
        fontSizeMode: Text.HorizontalFit
        elide: Text.ElideRight
        horizontalAlignment: Theme.leading
        Accessible.ignored: true
    }
}
