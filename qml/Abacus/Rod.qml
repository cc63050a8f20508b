pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Abacus.Model
import Numberyard.Ui

// The beads and arrows of one rod. The bamboo is part of the frame's picture.
Item {
    id: root

    required property RodModel rod
    required property int beadHeight
    required property real travel
    required property string shape
    required property string colouring
    required property bool showsResting
    required property bool named
    required property real arrowStrength
    required property real beadStrength
    required property bool hasCursor
    // Read by assistive tools.
    readonly property int value: rod.digit
    readonly property int minimumValue: 0
    readonly property int maximumValue: 9

    objectName: "rod-" + rod.place
    Accessible.role: Accessible.SpinBox
    Accessible.name: qsTr("%1 rod: %2").arg(rod.name).arg(rod.digit)

    // Above the bar and below it.
    Repeater {
        model: root.rod.highlighted ? 2 : 0

        Plate {
            required property int index

            objectName: "glow"
            y: index === 0 ? Theme.outline : root.height - height - Theme.outline
            width: root.width
            height: Math.round(((index === 0 ? 1 : 4) + root.travel) * root.beadHeight) - 2 * Theme.outline
            radius: 0.2 * root.beadHeight
            color: Qt.alpha(Beads.gold, 0.3)
        }
    }

    Repeater {
        model: 5

        Bead {
            required property int index

            x: Math.round(0.03 * root.width)
            width: root.width - 2 * x
            height: root.beadHeight
            bead: root.rod.bead(index)
            shape: root.shape
            color: Beads.colourOf(root.colouring, root.rod.place, index === 0)
            showsResting: root.showsResting
            worth: root.named ? bead.worth : index === 0 ? "5" : "1"
            strength: root.beadStrength
        }
    }

    Lazy {
        active: root.rod.heavenArrow !== 0 && root.arrowStrength > 0
        opacity: root.arrowStrength
        y: Math.round(root.rod.heavenGap * root.beadHeight)
        width: root.width
        height: Math.round(root.travel * root.beadHeight)
        sourceComponent: Arrow {
            direction: root.rod.heavenArrow
        }
    }

    Lazy {
        active: root.rod.earthArrow !== 0 && root.arrowStrength > 0
        opacity: root.arrowStrength
        y: Math.round(root.rod.earthGap * root.beadHeight)
        width: root.width
        height: Math.round(root.travel * root.beadHeight)
        sourceComponent: Arrow {
            direction: root.rod.earthArrow
        }
    }

    Plate {
        objectName: "cursor"
        anchors.fill: parent
        visible: root.hasCursor
        radius: 0.2 * root.beadHeight
        color: "transparent"
        edgeColor: Theme.magenta
        edgeWidth: 2 * Theme.outline
    }
}
