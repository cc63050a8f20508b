pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// The Class train on the board: a wagon for each child. It is too long for one stretch of line, so it winds
// back across the meadow, and each stretch is further away than the last.
CrewFrame {
    id: root

    // How many wagons each stretch holds, from the front. A larger class makes them all smaller.
    readonly property list<int> stretches: (Theme.portrait ? [2, 6, 7, 8, 9] : [6, 12, 14]).map(count => Math.ceil(count * Math.max(1, crew.riderCount / 32)))
    readonly property int used: stretchOf(Math.max(0, crew.riderCount - 1)) + 1
    // Pixels to one unit of the drawings, on the front stretch. The engine and its tender are 830 long.
    readonly property real zoom: Math.min(width / (stretches[0] * 230 + 960), height / 1250)
    readonly property int rail: Math.round(height - 62 * zoom - (Theme.lowReach ? Theme.chrome : 0))
    readonly property real rolled: 3.7 * glide.value
    readonly property real engineX: Math.round(width - 680 * zoom)

    function firstOf(stretch: int): int {
        return stretches.slice(0, stretch).reduce((sum, count) => sum + count, 0);
    }

    function stretchOf(place: int): int {
        let stretch = 0;
        while (stretch < stretches.length - 1 && place >= firstOf(stretch + 1))
            ++stretch;
        return stretch;
    }

    function zoomOf(stretch: int): real {
        return stretch === 0 ? zoom : Math.min(0.88 * zoom, width / (stretches[stretch] * 230));
    }

    function railOf(stretch: int): int {
        return stretch === 0 ? rail : railOf(stretch - 1) - Math.round(stretch === 1 ? 440 * zoom : 315 * zoomOf(stretch - 1));
    }

    verdict: crew.right > crew.record ? qsTr("A new class record!") : qsTr("What a journey!")

    Glide {
        id: glide

        target: root.crew.distance
        running: root.crew.moving
    }

    Landscape {
        id: landscape

        anchors.fill: parent
        horizon: root.railOf(root.used - 1) - (root.used > 1 ? 190 : 95) * root.zoomOf(root.used - 1)
        travel: Theme.onAPixel(root.rolled * root.zoomOf(root.used - 1))
    }

    Repeater {
        model: root.used

        Embankment {
            required property int index

            y: root.railOf(index)
            width: root.width
            zoom: root.zoomOf(index)
            rolled: root.rolled
        }
    }

    Art {
        name: "race/train/verge"
        tiled: true
        smooth: false
        scroll: Theme.onAPixel(1.2 * root.rolled * root.zoom)
        y: root.rail + Math.round(16 * root.zoom)
        width: root.width
        height: Math.round(60 * root.zoom)

        Rectangle {
            y: parent.height
            width: root.width
            height: Math.max(0, root.height - parent.y - y)
            color: "#5fb657"
        }
    }

    Item {
        x: root.engineX
        y: root.rail - Math.round(360 * root.zoom)

        // Behind the wagons of the next stretch, so that it never hides a child.
        TrainSteam {
            id: steam

            zoom: root.zoom
            light: landscape.daylight.steam
            running: root.crew.moving
            pressure: root.crew.momentum / 100
            speed: 7.4 * root.crew.momentum * root.zoom
        }

        Locomotive {
            zoom: root.zoom
            rolled: root.rolled
            daylight: landscape.daylight
            flare: 0
        }

        Tender {
            id: tender

            x: Math.round(-258 * root.zoom)
            zoom: root.zoom
            rolled: root.rolled
            light: landscape.daylight.cast
            running: root.crew.moving
            onFed: steam.belch()
        }
    }

    Repeater {
        model: root.crew.riders

        Wagon {
            required property int index
            required property raceRider entry
            readonly property int stretch: root.stretchOf(index)

            objectName: "wagon-" + name
            x: Math.round((stretch === 0 ? root.engineX - 256 * zoom : root.width) - (index - root.firstOf(stretch) + 1) * 230 * zoom)
            y: root.railOf(stretch) - height
            zoom: root.zoomOf(stretch)
            rolled: root.rolled
            name: entry.name
            picture: entry.picture
            // A wagon that is being taken off has the index -1.
            paint: Liveries.colours[Math.max(0, index) % 6]
            present: entry.present
            cheers: entry.right
        }
    }

    // Nearly all of this band moves in every frame.
    RepaintArea {
        readonly property real rolled: root.rolled

        y: root.railOf(root.used - 1) - Math.round(400 * root.zoom)
        width: root.width
        height: root.height - y
        onRolledChanged: update()
    }

    // A class answers faster than a fireman shovels.
    Timer {
        id: shovelling

        interval: 700
    }

    Connections {
        target: root.crew

        function onStoked(): void {
            if (shovelling.running || !root.crew.moving)
                return;
            shovelling.start();
            tender.stoke();
            root.crew.sound("chuff");
        }
    }
}
