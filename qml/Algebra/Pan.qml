pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// One pan of the balance, with a side of the line on it: as things, as ghosts of things, or in symbols alone.
Item {
    id: root

    property alias line: heap.line
    property alias letter: heap.letter
    property alias side: heap.side
    required property int fade
    // From 0 to 1, as new things settle.
    required property real landing
    // A term that is being dragged, or -1.
    property int lifted: -1

    readonly property list<panLoad> loads: heap.loads

    function termAt(place: point): int {
        return heap.termAt(place);
    }

    objectName: "pan-" + side
    Accessible.role: Accessible.Graphic
    Accessible.name: heap.text

    PanLayout {
        id: heap

        room: Qt.size(root.width, root.height)
        least: 4.2 * Theme.unit
    }

    Art {
        name: "algebra/balance/pan"
        y: root.height
        width: root.width
        height: Math.round(width * 28 / 192)
    }

    Inscription {
        visible: root.fade === 2 || (root.loads.length === 0 && text !== "")
        y: root.height - height
        width: root.width
        height: Math.min(root.height, Math.round(13 * Theme.unit))
        largest: 9 * Theme.unit
        text: heap.text
        Accessible.ignored: true
    }

    Repeater {
        model: root.fade === 2 ? 0 : root.loads.length

        Item {
            id: thing

            required property int index
            readonly property string kind: root.loads[index]?.kind ?? "box"
            readonly property string label: root.loads[index]?.label ?? ""
            readonly property rect place: root.loads[index]?.place ?? Qt.rect(0, 0, 1, 1)

            objectName: "load-" + kind
            x: place.x
            y: Math.round(place.y - (1 - root.landing) * (kind === "balloon" ? -1 : 2 + index % 3) * Theme.unit)
            width: place.width
            height: place.height
            opacity: root.lifted === (root.loads[index]?.term ?? -2) ? 0.35 : 1

            Art {
                anchors.fill: parent
                name: "algebra/balance/" + thing.kind
                // A second letter has boxes of another colour.
                wash: thing.kind === "box" && Array.from(thing.label).some(each => Glyphs.isLetter(each)) && !thing.label.includes(root.letter) ? "#9040d8ff" : "transparent"
                opacity: root.fade === 1 ? 0.3 : 1
            }

            Inscription {
                x: Math.round((thing.kind === "box" ? 0.08 : 0.16) * thing.width)
                y: Math.round((thing.kind === "weight" ? 0.27 : thing.kind === "balloon" ? 0.07 : 0.02) * thing.height)
                width: thing.width - 2 * x
                height: Math.round((thing.kind === "weight" ? 0.64 : thing.kind === "balloon" ? 0.46 : 0.86) * thing.height)
                text: thing.label
                light: root.fade === 1 ? "#d6ffdf" : "#14110a"
                Accessible.ignored: true
            }
        }
    }
}
