pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Ui

// Keys that change one amount on a bench, for a keyboard, a switch, or pieces too small for a finger.
Plate {
    id: root

    required property Bench bench
    required property kitDial dial
    readonly property bool takesAway: dial.unit.startsWith("-")
    readonly property string size: dial.unit.replace("-", "")
    readonly property real key: Math.floor(Math.min(1.15 * height, width / 3.6))

    radius: Theme.corner
    color: Qt.tint(dial.tone, "#99ffffff")
    edgeColor: Theme.ink
    edgeWidth: Theme.outline
    ActionGroup.name: dial.exchanges ? qsTr("Exchange") : unit.spoken

    Key {
        objectName: "less-" + root.dial.amount
        width: root.key
        height: root.height
        icon: root.takesAway ? "undo" : "minus"
        name: qsTr("Less")
        silent: true
        onTapped: root.bench.add(root.dial.amount, -1)
    }

    Key {
        objectName: "resize-" + root.dial.amount
        visible: root.dial.resizable
        x: root.key
        width: root.width - 2 * x
        height: root.height
        color: root.color
        name: qsTr("Change the size")
        onTapped: root.bench.resize(root.dial.amount, 1)
    }

    Formula {
        id: unit

        visible: !root.dial.exchanges
        x: root.key + Math.round(0.5 * Theme.unit)
        y: Math.round(0.7 * Theme.unit)
        width: root.width - 2 * x
        height: root.height - 2 * y - (root.dial.resizable ? Theme.lip : 0)
        largest: 5 * Theme.unit
        notation: (root.takesAway && root.dial.count > 0 ? "- " : "") + root.dial.count + (root.size === "1" && !root.dial.resizable ? "" : " * " + root.size)
    }

    Icon {
        visible: root.dial.exchanges
        anchors.centerIn: parent
        glyph: "swap"
    }

    Key {
        objectName: "more-" + root.dial.amount
        x: root.width - width
        width: root.key
        height: root.height
        color: root.dial.tone
        icon: root.takesAway ? "minus" : "plus"
        name: qsTr("More")
        silent: true
        onTapped: root.bench.add(root.dial.amount, 1)
    }
}
