pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Whose turn it is, along the edge of every screen, so that nobody plays under another's name unawares.
Rectangle {
    id: root

    required property ShellModel shell

    objectName: "pupilBand"
    color: Theme.ink
    LayoutMirroring.enabled: Theme.flipped
    LayoutMirroring.childrenInherit: true
    ActionGroup.name: name.text

    Plate {
        id: portrait

        anchors.left: parent.left
        anchors.leftMargin: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        width: 2 * Math.round(0.45 * root.height)
        height: width
        radius: width / 2
        color: Theme.card

        Art {
            anchors.fill: parent
            anchors.margins: Math.round(0.07 * parent.width)
            name: root.shell.signIn.picture
        }
    }

    Label {
        id: name

        objectName: "pupilName"
        anchors.left: portrait.right
        anchors.right: gauge.left
        anchors.margins: Theme.gap
        height: root.height
        text: root.shell.signIn.name
        size: 4
        color: Theme.card
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignLeft
    }

    Lazy {
        id: gauge

        anchors.right: handOver.left
        width: active ? Math.round(Math.min(0.26 * root.width, 46 * Theme.unit)) : 0
        height: root.height
        active: root.shell.assignments.inPlay.detail !== ""
        sourceComponent: AssignmentGauge {
            shell: root.shell
        }
    }

    TapArea {
        id: handOver

        objectName: "handOver"
        scanned: false
        anchors.right: parent.right
        width: Math.round(34 * Theme.unit)
        height: root.height
        Accessible.role: Accessible.Button
        Accessible.name: caption.text
        Accessible.onPressAction: tap()
        onTouched: Feedback.keyTouched()
        onTapped: root.shell.handOver()

        Plate {
            anchors.fill: parent
            anchors.margins: Math.round(0.1 * root.height)
            anchors.leftMargin: Theme.margin
            anchors.rightMargin: Theme.margin
            radius: height / 2
            color: handOver.pressed ? Theme.sun : Theme.card
            edgeColor: Theme.magenta
            edgeWidth: handOver.activeFocus ? 2 * Theme.outline : 0

            Caption {
                id: caption

                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.gap
                icon: "hand-over"
                text: root.shell.room.visiting ? qsTr("Not me") : qsTr("Next pupil")
                textSize: 3
            }
        }
    }
}
