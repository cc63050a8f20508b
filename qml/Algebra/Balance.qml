pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The scales, which hold a line. A move hovers over both pans and then falls into them, and a false line tips them.
Item {
    id: root

    // In notation.
    required property string line
    property string letter: "x"
    // The move that is in mind, and the one that made this line.
    property string weight
    property string done
    // From -1 to 1.
    property int tilt: 0
    property int fade: 0
    // The side and the term that are being dragged.
    property point lifted: Qt.point(-1, -1)

    readonly property real grain: Math.min(width / 400, height / 150)
    readonly property point pivot: Qt.point(Math.round(width / 2), Math.round(height - 32 * grain))
    readonly property int chipHeight: Math.min(0.21 * height, 8.5 * Theme.unit)
    // The old line stays until the move has fallen.
    property string shownLine
    property real fall: 0
    property real landing: 1
    property real degrees: 5.5 * tilt

    function panAt(side: int): Pan {
        return pans.itemAt(side) as Pan;
    }

    function follow(): void {
        pouring.stop();
        fall = 0;
        landing = 1;
        if (Theme.calm || done === "" || shownLine === "")
            shownLine = line;
        else
            pouring.start();
    }

    objectName: "balance"
    Accessible.role: Accessible.Graphic
    Accessible.name: tilt === 0 ? qsTr("The sides balance") : qsTr("The sides do not balance")
    onLineChanged: settling.restart()
    Component.onCompleted: shownLine = line

    // Waits for the bindings of one change to settle.
    Timer {
        id: settling

        interval: 1
        onTriggered: root.follow()
    }

    Behavior on degrees {
        NumberAnimation {
            duration: Theme.calm ? Theme.beat : 1300
            easing.type: Theme.calm ? Easing.OutCubic : Easing.OutElastic
            easing.period: 0.4
        }
    }

    SequentialAnimation {
        id: pouring

        NumberAnimation {
            target: root
            property: "fall"
            from: 0.01
            to: 1
            duration: 420
            easing.type: Easing.InBack
        }

        ScriptAction {
            script: {
                root.shownLine = root.line;
                root.fall = 0;
            }
        }

        NumberAnimation {
            target: root
            property: "landing"
            from: 0
            to: 1
            duration: 480
            easing.type: Easing.OutBounce
        }
    }

    Art {
        name: "algebra/balance/stand"
        x: Math.round(root.pivot.x - width / 2)
        y: root.height - height
        width: Math.round(160 * root.grain)
        height: Math.round(44 * root.grain)
    }

    Repeater {
        id: pans

        model: 2

        Pan {
            id: pan

            required property int index
            readonly property real reach: (2 * index - 1) * 102 * root.grain

            x: Math.round(root.pivot.x + reach - width / 2)
            y: Math.round(root.pivot.y + reach * Math.sin(root.degrees * Math.PI / 180) - 28 * root.grain - height)
            width: Math.round(192 * root.grain)
            height: Math.max(1, Math.round(root.pivot.y - 30 * root.grain - root.chipHeight))
            side: index
            line: root.shownLine
            letter: root.letter
            fade: root.fade
            landing: root.landing
            lifted: root.lifted.x === index ? root.lifted.y : -1

            MoveChip {
                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round(root.fall * (pan.height - 0.3 * height) - height)
                height: root.chipHeight
                text: root.fall !== 0 ? root.done : root.weight
            }
        }
    }

    Art {
        name: "algebra/balance/beam"
        x: Math.round(root.pivot.x - width / 2)
        y: Math.round(root.pivot.y - height / 2)
        width: Math.round(224 * root.grain)
        height: Math.round(40 * root.grain)
        rotation: root.degrees
    }
}
