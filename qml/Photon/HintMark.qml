import QtQuick
import Numberyard.Ui

// Where a hint points: a gold ring round a ghost of the mirror wanted, or with an eraser if none is.
OnCell {
    id: root

    // "/", "\", or empty.
    required property string mirror
    // A mirror is there already, the wrong way round.
    required property bool turning

    function pulse(): void {
        if (!Theme.calm)
            beat.restart();
    }

    objectName: "hintMark"
    Component.onCompleted: pulse()

    Rectangle {
        id: ring

        anchors.fill: parent
        radius: 0.2 * width
        color: Qt.alpha(Theme.sun, 0.22)
        border.color: Theme.sun
        border.width: Math.max(3, Math.round(0.07 * width))
    }

    Art {
        visible: root.mirror !== "" && !root.turning
        anchors.fill: parent
        name: "photon/pieces/mirror"
        rotation: root.mirror === "/" ? -45 : 45
        wash: Qt.alpha(Theme.sun, 0.6)
        opacity: 0.7
    }

    Badge {
        x: root.width - 0.65 * width
        y: -0.35 * height
        size: Math.max(3.6, 0.4 * root.cellSize / Theme.unit)
        color: Theme.sun
        glyph: root.mirror === "" ? "eraser" : root.turning ? "again" : "bulb"
    }

    NumberAnimation {
        id: beat

        target: ring
        property: "scale"
        from: 1.7
        to: 1
        duration: 700
        loops: 3
        easing.type: Easing.OutBack
    }
}
