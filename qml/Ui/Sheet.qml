import QtQuick
import Numberyard.Input
import Numberyard.Loading

// A dialog: things to read above, things to touch below. Its owner disables what lies under it.
Item {
    id: root

    property bool open: false
    property string title
    // Both are made when the sheet opens, are given its inner width, and set their own height. The
    // controls must stay within 44 units, to fit the lower half of the screen.
    property Component info
    property Component controls
    // In theme units. At 4:3 a wider one reaches the help key of low reach.
    property real breadth: 96

    // 0 when away, 1 when in place.
    property real arrival: open ? 1 : 0
    readonly property real padding: Math.round(3 * Theme.unit)

    width: parent?.width ?? 0
    height: parent?.height ?? 0
    visible: open || arrival > 0
    onOpenChanged: Feedback.screenChanged()

    Behavior on arrival {
        NumberAnimation {
            duration: Theme.calm ? Theme.quick : Theme.beat
            easing.type: root.arrival > 0.5 || Theme.calm ? Easing.OutCubic : Easing.OutBack
            easing.overshoot: 1.1
        }
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim
        opacity: Math.min(1, root.arrival)
    }

    TapArea {
        anchors.fill: parent
        enabled: root.open
        listed: false
    }

    Panel {
        id: card

        readonly property real lowest: root.height - height - (Theme.portrait ? Theme.chrome + Theme.gap : Theme.gap)
        readonly property real rest: Theme.lowReach ? lowest : (root.height - height) / 2

        objectName: "sheetCard"
        enabled: root.open
        x: Math.round((root.width - width) / 2)
        y: Math.round(Theme.calm ? rest : rest + (1 - root.arrival) * (root.height - rest))
        opacity: Theme.calm ? root.arrival : 1
        width: Math.min(Math.round(root.breadth * Theme.unit), root.width - 2 * Theme.margin)
        height: column.height + 2 * root.padding
        radius: 2 * Theme.corner
        color: Theme.paper
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        Spoken {}

        Column {
            id: column

            x: root.padding
            y: root.padding
            width: card.width - 2 * root.padding
            spacing: Theme.margin

            Label {
                width: column.width
                height: Math.round(8.5 * Theme.unit)
                text: root.title
                size: Theme.title
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
            }

            Lazy {
                width: column.width
                large: true
                active: root.visible
                sourceComponent: root.info
            }

            Lazy {
                width: column.width
                large: true
                active: root.visible
                sourceComponent: root.controls
            }
        }
    }
}
