pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art
import Numberyard.Input
import Numberyard.Loading

// The one button of the product. It shows an icon, a picture or text, or whatever is put inside it.
TapArea {
    id: root

    property string text
    // For a screen reader, when there is no text.
    property string name: text
    property string icon
    // A full-colour Art name.
    property string picture
    property real textSize: Theme.body
    property color color: checked || pointedAt ? Theme.sun : Theme.card
    property alias radius: cap.radius
    // One of several choices, and whether it is the chosen one.
    property bool checkable: false
    property bool checked: false
    // A tutor wants it pressed next.
    property bool pointedAt: false
    // For a key whose action has a sound of its own.
    property bool silent: false
    // It does not show that it is being pointed at or pressed.
    property bool discreet: false
    default property alias content: cap.content

    width: Theme.target
    height: Theme.target
    Accessible.role: checkable ? Accessible.RadioButton : Accessible.Button
    Accessible.name: name
    Accessible.checkable: checkable
    Accessible.checked: checked
    Accessible.onPressAction: tap()
    onTouched: {
        if (!silent)
            Feedback.keyTouched();
    }

    // Declared through `data`, since the default property leads into the cap.
    data: [
        KeyCap {
            id: cap

            anchors.fill: parent
            color: root.hovered && Theme.mouseInUse && !root.discreet ? Qt.tint(root.color, Qt.alpha(Theme.sun, 0.3)) : root.color
            down: root.pressed && !root.discreet

            Caption {
                anchors.fill: parent
                anchors.margins: Theme.unit
                text: root.text
                icon: root.icon
                picture: root.picture
                textSize: root.textSize
            }
        },
        Lazy {
            active: root.checked || root.pointedAt
            x: root.width - Math.round(2.9 * Theme.unit)
            y: -Math.round(1.3 * Theme.unit)
            sourceComponent: Badge {
                size: 3.9
                glyph: root.checked ? "check" : "star"
                color: root.checked ? Theme.leaf : Theme.card
            }
        },
        Plate {
            visible: root.activeFocus
            anchors.fill: parent
            anchors.margins: -edgeWidth
            radius: cap.radius + edgeWidth
            color: "transparent"
            edgeColor: Theme.magenta
            edgeWidth: 2 * Theme.outline
        }
    ]
}
