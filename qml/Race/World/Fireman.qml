import QtQuick

// The badger who turns to the coal, digs, and swings round to throw it on the fire.
Item {
    id: root

    required property real zoom
    required property color light
    required property bool running

    // For the tests.
    readonly property bool shovelling: swing.running
    // 1 faces the fire and -1 the coal.
    property real facing: 1
    // Degrees; positive lowers the blade.
    property real dip: 0

    signal thrown

    function shovel(): void {
        swing.restart();
    }

    objectName: "fireman"
    width: Math.round(200 * zoom)
    height: Math.round(170 * zoom)
    transform: [
        Rotation {
            origin.x: 70 * root.zoom
            origin.y: root.height
            angle: root.dip / 4
        },
        Scale {
            origin.x: 70 * root.zoom
            xScale: root.facing
        }
    ]

    TrainPart {
        name: "race/train/fireman"
        zoom: root.zoom
        light: root.light
        box: Qt.rect(0, 0, 200, 170)
    }

    TrainPart {
        name: "race/train/shovel"
        zoom: root.zoom
        light: root.light
        box: Qt.rect(0, 0, 200, 170)
        transform: Rotation {
            origin.x: 58 * root.zoom
            origin.y: 98 * root.zoom
            angle: root.dip - 12
        }
    }

    SequentialAnimation {
        id: swing

        paused: running && !root.running

        ParallelAnimation {
            NumberAnimation { target: root; property: "facing"; to: -1; duration: 70 }
            NumberAnimation { target: root; property: "dip"; to: -40; duration: 70 }
        }
        NumberAnimation { target: root; property: "dip"; to: 14; duration: 120; easing.type: Easing.OutQuad }
        NumberAnimation { target: root; property: "facing"; to: 1; duration: 80 }
        ScriptAction { script: root.thrown() }
        NumberAnimation { target: root; property: "dip"; to: -26; duration: 130; easing.type: Easing.OutBack }
        NumberAnimation { target: root; property: "dip"; to: 0; duration: 260; easing.type: Easing.InOutQuad }
    }
}
