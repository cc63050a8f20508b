import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// For the grade that the ladder is at.
Panel {
    id: root

    required property LadderModel ladder

    component Line: Label {
        // In theme units.
        required property real room

        width: parent.width
        height: Math.round(room * Theme.unit)
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }

    objectName: "certificate"
    height: Math.round(44 * Theme.unit)
    radius: Theme.corner / 2
    color: "#8c3430"

    Plate {
        anchors.fill: parent
        anchors.margins: Math.round(1.4 * Theme.unit)
        radius: Theme.corner / 4
        color: Theme.card
        edgeColor: Theme.brass
        edgeWidth: 2 * Theme.outline
    }

    Art {
        id: belt

        x: Math.round(3.5 * Theme.unit)
        y: Math.round(9 * Theme.unit)
        width: Math.round(26 * Theme.unit)
        height: Math.round(width / 1.25)
        name: root.ladder.belt.picture
    }

    Art {
        id: seal

        x: root.width - width - Math.round(4.5 * Theme.unit)
        y: Math.round(19 * Theme.unit)
        width: Math.round(14 * Theme.unit)
        height: width
        name: "soroban/seal"
    }

    Column {
        x: belt.x + belt.width
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: -Math.round(3 * Theme.unit)
        width: seal.x - x - Math.round(Theme.unit)

        Line {
            room: 5.5
            text: qsTr("Certificate")
            color: "#8c3430"
            size: 3.8
        }

        Line {
            objectName: "holder"
            visible: text !== ""
            room: 9
            text: root.ladder.pupil
            size: 5
        }

        Line {
            room: 8
            text: root.ladder.belt.text + " · " + root.ladder.belt.detail
            size: 4.2
        }

        Line {
            room: 4.5
            text: root.ladder.best
            color: Theme.softInk
            size: Theme.small
        }

        Line {
            room: 4.5
            text: root.ladder.date
            color: Theme.softInk
            size: Theme.small
        }
    }

    Line {
        objectName: "caveat"
        x: belt.x
        y: root.height - height - Math.round(2.4 * Theme.unit)
        width: root.width - 2 * x
        room: 5.6
        text: root.ladder.caveat
        color: Theme.softInk
        size: 2.5
    }
}
