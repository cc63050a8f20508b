import QtQuick
import Numberyard.Input
import Numberyard.Ui

// The desk's button, as wide as its words. Its face is smaller than the area that takes a touch.
TapArea {
    id: root

    property string text
    // For a screen reader, when there is no text.
    property string name: text
    property string icon
    // The main thing to do here, and one that cannot be undone.
    property bool strong: false
    property bool grave: false
    // One of several choices, and whether it is the chosen one.
    property bool checkable: false
    property bool checked: false
    // It opens a list.
    property bool drops: false
    // It has no face until it is pointed at or chosen.
    property bool flat: false
    // Its words start at its edge, however wide it is.
    property bool ranged: false
    readonly property color ink: strong ? Desk.card : grave ? Desk.danger : checked ? Desk.accent : Desk.ink
    readonly property real extras: (icon !== "" ? symbol.width + (text !== "" ? row.spacing : 0) : 0) + (drops ? arrow.width + row.spacing : 0) + 2 * Math.round(0.8 * Desk.em)

    implicitWidth: Math.max(Desk.target, unwrapped.length + extras)
    width: implicitWidth
    height: Math.max(Desk.target, label.height + Desk.em)
    Accessible.role: checkable ? Accessible.RadioButton : Accessible.Button
    Accessible.name: name
    Accessible.checkable: checkable
    Accessible.checked: checked
    Accessible.onPressAction: tap()

    Unwrapped {
        id: unwrapped

        target: label
    }

    Plate {
        readonly property bool lit: root.pressed || root.hovered && Theme.mouseInUse

        anchors.fill: parent
        anchors.topMargin: Math.round((Desk.target - 2.3 * Desk.em) / 2)
        anchors.bottomMargin: anchors.topMargin
        radius: Desk.corner
        color: root.strong ? Qt.darker(Desk.accent, lit ? 1.25 : 1) : root.checked || lit ? Qt.darker(Desk.wash, root.pressed ? 1.08 : 1) : root.flat ? "transparent" : Desk.card
        edgeColor: root.activeFocus ? Desk.ink : root.checked || root.strong ? Desk.accent : Desk.edge
        edgeWidth: root.activeFocus ? 2 * Desk.line + 1 : root.flat && !root.checked ? 0 : Desk.line
    }

    Row {
        id: row

        x: root.ranged ? Theme.sideways(Math.round(0.8 * Desk.em), width, root.width) : Math.round((root.width - width) / 2)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Math.round(0.45 * Desk.em)
        layoutDirection: Theme.direction

        Icon {
            id: symbol

            visible: root.icon !== ""
            anchors.verticalCenter: parent.verticalCenter
            glyph: root.icon
            color: root.ink
            width: Math.round(1.15 * Desk.em)
        }

        DeskText {
            id: label

            visible: text !== ""
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(unwrapped.length, root.width - root.extras)
            text: root.text
            color: root.ink
            font.bold: root.strong || root.checkable
            Accessible.ignored: true
        }

        Icon {
            id: arrow

            visible: root.drops
            anchors.verticalCenter: parent.verticalCenter
            glyph: "down"
            color: Desk.soft
            width: Math.round(0.8 * Desk.em)
        }
    }
}
