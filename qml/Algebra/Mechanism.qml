pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The clockwork in the lock. Each stage adds parts, and each line turns them.
Item {
    id: root

    required property int stage
    // Where the parts come to rest, which is baked into their pictures, and where they are now.
    required property int rest
    required property real turns
    required property bool lively

    component Part: Art {
        id: part

        required property string file
        required property int stage
        // Of a 340 x 340 drawing, and in degrees for each line.
        property point axle: Qt.point(170, 170)
        property real gearing: 0

        name: visible ? "algebra/lock/" + file : ""
        anchors.fill: parent
        pivot: Qt.point(axle.x / 340, axle.y / 340)
        turn: gearing * root.rest
        visible: opacity > 0
        opacity: root.stage >= stage ? 1 : 0
        transform: Rotation {
            origin.x: part.axle.x * part.width / 340
            origin.y: part.axle.y * part.height / 340
            angle: part.gearing * (root.turns - root.rest)
        }

        Behavior on opacity {
            enabled: root.lively

            NumberAnimation {
                duration: 2 * Theme.beat
            }
        }
    }

    Part {
        file: "plate"
        stage: 0
    }

    Part {
        file: "stage-1"
        stage: 1
    }

    Part {
        file: "part-pins"
        stage: 1
        gearing: 30
    }

    Part {
        file: "stage-2"
        stage: 2
    }

    Part {
        file: "part-gear-right"
        stage: 2
        axle: Qt.point(263.9, 150)
        gearing: -60
    }

    Part {
        file: "part-pinion-right"
        stage: 2
        axle: Qt.point(275.6, 200.7)
        gearing: 96
    }

    Part {
        file: "part-gear-left"
        stage: 2
        axle: Qt.point(76.1, 190)
        gearing: -60
    }

    Part {
        file: "part-pinion-left"
        stage: 2
        axle: Qt.point(64.4, 139.3)
        gearing: 96
    }

    Part {
        file: "stage-3"
        stage: 3
    }

    Part {
        file: "part-numerals"
        stage: 3
        gearing: 30
    }

    Part {
        file: "part-dial"
        stage: 3
        gearing: -18
    }

    Part {
        file: "stage-4"
        stage: 4
    }

    Part {
        file: "part-escape"
        stage: 4
        axle: Qt.point(170, 267)
        gearing: -36
    }

    Part {
        file: "part-balance"
        stage: 4
        axle: Qt.point(170, 72)
        gearing: 100
    }

    Part {
        file: "stage-5"
        stage: 5
    }

    Part {
        file: "part-iris"
        stage: 5
        gearing: -54
    }

    Part {
        file: "stage-6"
        stage: 6
    }

    Part {
        file: "part-rete"
        stage: 6
        gearing: 24
    }

    Part {
        file: "part-orrery"
        stage: 6
        gearing: -45
    }

    Part {
        file: "keyhole"
        stage: 0
    }
}
