import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// One row of a bench's working.
Inscription {
    id: root

    required property benchRow entry
    required property typeColumn column

    readonly property bool inHand: entry.kind === "line" || entry.kind === "draft"

    objectName: "bench-" + entry.kind
    text: entry.text
    largest: Math.round((entry.kind === "note" ? 0.72 : 1) * column.side)
    hidesEquals: entry.kind === "note"
    light: entry.kind === "note" || entry.kind === "proof" ? Phosphor.gold : entry.kind === "worm" ? Phosphor.amber : entry.kind === "wrong" ? "#ff7a70" : inHand ? "#d6ffdf" : Phosphor.past
    Accessible.name: entry.kind === "note" ? text.split("=")[0].trim() : text

    Shade {
        extent: root.extent
    }

    Pane {
        z: -1
        visible: root.inHand
        anchors.fill: parent
        radius: Math.round(0.6 * Theme.corner)
        color: "#08240f"
        edgeColor: Phosphor.symbol
    }

    Rectangle {
        visible: root.entry.kind === "wrong"
        anchors.centerIn: parent
        width: Math.round(0.7 * root.width)
        height: Theme.outline
        color: root.light
    }

    Mono {
        visible: root.entry.number > 0
        height: root.height
        text: root.entry.number
        size: 3.4
    }

    Spoken {
        when: root.entry.kind === "line" || root.entry.kind === "worm"
    }
}
