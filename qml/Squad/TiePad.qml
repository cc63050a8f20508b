pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// One side's three weapons, to pick from. A secret pad looks the same whichever key is hit.
Panel {
    id: root

    required property string side
    required property bool secret
    required property bool done
    property string prompt: qsTr("A tie! Pick again.")
    // In a column beside the board, so that both squads stay in sight.
    property bool upright: false

    readonly property int key: upright ? 10.6 * Theme.unit : (width - 4 * Theme.gap) / 3
    // A secret pad lights all its keys when the keyboard is on any.
    readonly property bool focused: Window.activeFocusItem?.parent === root

    signal picked(string weapon)

    objectName: "pad-" + side
    height: title.y + title.height + (upright ? 3 : 1) * (key + Theme.gap)
    color: Theme.ink
    edgeColor: Tokens.labelOf(side)
    edgeWidth: 2 * Theme.outline
    ActionGroup.name: title.text

    Label {
        id: title

        x: Theme.gap
        y: 2 * Theme.outline
        width: root.width - 2 * x
        height: Math.round((root.upright ? 8.6 : 7.2) * Theme.unit)
        text: !root.secret ? root.prompt : (root.done ? qsTr("%1 has picked") : qsTr("%1, pick in secret")).arg(Names.of(root.side))
        size: root.upright ? Theme.body : 4
        color: root.done ? Tokens.success : Tokens.labelOf(root.side)
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: ["rock", "paper", "scissors"]

        TapArea {
            id: choice

            required property int index
            required property string modelData

            objectName: root.side + "-" + modelData
            x: Theme.gap + (root.upright ? 0 : index * (width + Theme.gap))
            y: title.y + title.height + (root.upright ? index * (height + Theme.gap) : 0)
            width: root.upright ? root.width - 2 * Theme.gap : root.key
            height: root.key
            Accessible.role: Accessible.Button
            Accessible.name: Names.of(modelData)
            Accessible.onPressAction: tap()
            onTouched: Feedback.keyTouched()
            onTapped: root.picked(modelData)

            KeyCap {
                anchors.fill: parent
                down: root.secret ? root.done : choice.pressed
                color: (root.secret ? root.focused : choice.activeFocus) && !root.done ? Tokens.selected : Theme.card

                Art {
                    anchors.centerIn: parent
                    name: "squad/weapons/" + choice.modelData
                    width: Math.round(0.78 * choice.height)
                    height: width
                }

                // The keyboard's way to pick without being seen.
                Label {
                    visible: root.secret
                    x: Math.round(Theme.unit)
                    text: (root.side === "red" ? "123" : "890")[choice.index]
                    size: Theme.small
                    color: Theme.softInk
                    Accessible.ignored: true
                }
            }
        }
    }
}
