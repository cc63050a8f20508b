import QtQuick
import Numberyard.Ui

// The rain behind the menus, at three depths. Only the faintest falls behind the middle, where the words are.
Rectangle {
    id: root

    property bool covered: false
    property real seconds: 0
    readonly property bool moving: wakeful.running && !covered && !Theme.calm

    function wake(): void {
        wakeful.restart();
    }

    objectName: "downpour"
    color: Phosphor.black

    Timer {
        id: wakeful

        interval: 59000
        running: true
    }

    FrameClock {
        running: root.moving
        onTicked: elapsed => root.seconds += elapsed
    }

    Drizzle {
        anchors.fill: parent
        seconds: root.seconds
        breadth: 2.2
        spacing: 3.6
        speed: 6
        light: "#585858"
        clearing: 0
    }

    Drizzle {
        anchors.fill: parent
        seconds: root.seconds
        breadth: 3.6
        spacing: 4.6
        speed: 12
        light: "#a0a0a0"
        clearing: 0.56
    }

    Drizzle {
        anchors.fill: parent
        seconds: root.seconds
        breadth: 6
        spacing: 7
        speed: 21
        light: "white"
        clearing: 0.74
    }
}
