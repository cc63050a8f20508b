import QtQuick
import Numberyard.Abacus.Model
import Numberyard.Ui

// The paper tag over a rod: its place's name, and its digit.
Plate {
    id: root

    required property RodModel rod
    required property real nameHeight
    required property bool named
    required property bool longName
    // A question mark stands in for the digit.
    required property bool secret
    // A zero with nothing to its left is drawn fainter.
    required property bool leading

    objectName: "tag-" + rod.place
    radius: Math.min(Theme.corner, 0.18 * width)
    color: rod.highlighted ? Qt.lighter(Beads.gold, 1.25) : Theme.card
    edgeColor: Theme.ink
    edgeWidth: Theme.outline

    Label {
        objectName: "placeName"
        visible: root.named && root.nameHeight > 0
        x: Theme.outline + (root.longName ? Math.round(0.3 * Theme.unit) : 0)
        y: Theme.outline + (digit.visible ? Math.round(0.3 * Theme.unit) : 0)
        width: root.width - 2 * x
        height: root.nameHeight - Theme.outline
        text: root.longName ? root.rod.name.replace(" ", "\n") : root.rod.shortName
        size: root.longName ? 2.2 : 2.6
        color: Theme.softInk
        fitted: true
        minimumPixelSize: Theme.leastPixelSize(root.longName ? 1.6 : 1.3)
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Label {
        id: digit

        objectName: "numeral"
        visible: height > Theme.unit
        y: root.nameHeight - Math.round(0.3 * Theme.unit)
        width: root.width
        height: root.height - root.nameHeight - Math.round(0.6 * Theme.unit)
        text: root.secret ? "?" : root.rod.digit
        size: Math.min(height, 1.1 * width) / Theme.unit / Theme.textScale
        color: root.leading && !root.secret && !Theme.highContrast ? (root.rod.highlighted ? Theme.softInk : "#75718d") : Theme.ink
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
