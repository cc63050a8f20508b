import QtQuick
import Numberyard.Art

// A switch with its icon and words. Its owner flips `on` when it is tapped.
Key {
    id: root

    property bool on: false
    property string label
    // What it does, in smaller type.
    property string note
    property alias glyph: symbol.glyph

    name: label
    height: Math.max(Theme.target, Math.round(9 * Theme.unit))
    LayoutMirroring.enabled: Theme.mirrored
    LayoutMirroring.childrenInherit: true
    Accessible.role: Accessible.CheckBox
    Accessible.description: note
    Accessible.checkable: true
    Accessible.checked: on

    Icon {
        id: symbol

        anchors.left: parent.left
        anchors.leftMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        size: 4.4
    }

    Label {
        id: title

        anchors.left: symbol.right
        anchors.right: track.left
        anchors.margins: Theme.gap
        y: Math.round(0.6 * Theme.unit)
        height: Math.round((root.note === "" ? 1 : 0.45) * (parent.height - 2 * y))
        text: root.label
        fitted: root.note === ""
        fontSizeMode: fitted ? Text.Fit : Text.HorizontalFit
        Accessible.ignored: true
    }

    Label {
        visible: root.note !== ""
        x: title.x
        y: title.y + title.height
        width: title.width
        height: parent.height - y - title.y
        text: root.note
        size: 2.6
        color: Theme.softInk
        fitted: true
        Accessible.ignored: true
    }

    Plate {
        id: track

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(8.6 * Theme.unit)
        height: knob.height
        radius: height / 2
        color: root.on ? Theme.leaf : Theme.sand
        edgeColor: Theme.ink
        edgeWidth: Theme.outline

        Badge {
            id: knob

            x: root.on !== Theme.mirrored ? track.width - width : 0
            color: Theme.card
            glyph: root.on ? "check" : ""

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                    easing.type: Easing.OutBack
                }
            }
        }
    }
}
