pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The falling symbols.
PointArea {
    id: root

    required property RainModel rain
    required property bool running

    readonly property real across: width / rain.columns
    readonly property real down: height / rain.rows
    readonly property int rows: rain.rows
    readonly property bool frozen: rain.frozen
    readonly property int side: 0.96 * Math.min(across, down)
    readonly property real pixelRatio: Theme.pixelRatio
    // The rain's clock, smoothed, since frames do not come in step with it.
    property real now: 0

    function placeOf(position: point): point {
        return Qt.point(position.x / across, position.y / down);
    }

    function catchUp(elapsed: real): void {
        const lag = rain.clock - now;
        now += Math.abs(lag) > 150 ? lag : 1000 * elapsed * rain.pace + 0.08 * lag;
    }

    slack: Math.max(32, down)
    onNowChanged: whole.update()
    onLanded: (contact, position) => rain.land(contact, placeOf(position))
    onTapped: (contact, position) => rain.tap(contact, placeOf(position))
    onAbandoned: contact => rain.abandon(contact)
    Component.onCompleted: now = rain.clock

    FrameClock {
        running: root.running
        onTicked: elapsed => root.catchUp(elapsed)
    }

    Connections {
        target: root.rain
        enabled: !root.running

        function onChanged(): void {
            root.now = root.rain.clock;
        }
    }

    Repeater {
        model: root.rain.drops

        Glyph {
            id: drop

            required property rainDrop entry
            readonly property int born: entry.born
            readonly property int span: entry.span
            readonly property int ripe: entry.ripe

            objectName: "drop"
            symbol: entry.symbol
            x: Math.round((entry.column + 0.5) * root.across - width / 2)
            // As Theme.onAPixel(), each call of which leaves garbage to collect.
            y: Math.round((((root.rows - 1) * (root.now - born) / span + 0.5) * root.down - width / 2) * root.pixelRatio) / root.pixelRatio
            width: root.side
            smooth: false
            // Letters are gold and the signs are pale, as well as having shapes of their own.
            light: entry.held ? "white" : root.frozen ? Phosphor.ice : Phosphor.lightOf(symbol)
            opacity: Math.max(0.15, Math.min(1, (root.now - ripe) / 200, (born + span - root.now) / 300))

            Plate {
                objectName: "cue"
                visible: drop.symbol === root.rain.cued
                anchors.fill: parent
                radius: width / 2
                color: "transparent"
                edgeColor: Phosphor.gold
                edgeWidth: 2 * Theme.outline
            }
        }
    }

    RepaintArea {
        id: whole

        anchors.fill: parent
    }
}
