pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// One leg of a line in its country. The view follows the train, and a drag drives it.
Item {
    id: root

    required property ShellModel shell
    // The part that the keys leave free.
    required property rect stage
    readonly property MapModel map: shell.map
    readonly property int count: map.stops.length
    // For a stop on its way out.
    property mapStop blank
    readonly property int pitch: (Theme.portrait ? 46 : 48) * Theme.unit
    readonly property int trainHeight: Math.min(19 * Theme.unit, 0.27 * stage.height)
    readonly property int stationHeight: Math.min(58 * Theme.unit, stage.height - 0.75 * trainHeight - 3 * Theme.unit)
    readonly property int rail: stage.bottom - 2.5 * Theme.unit - 0.45 * (stage.height - stationHeight - 0.75 * trainHeight - 3 * Theme.unit)
    readonly property int platform: rail - 0.75 * trainHeight
    // Stops by which a finger has pulled the train from where it stood.
    property real pulled: 0
    readonly property real along: drive.value * pitch / 100
    // The view stops short of the ends, so that the tunnels stay at its edges.
    readonly property real travel: Theme.onAPixel(Math.max(width / 2 - 1.3 * pitch, Math.min(along, (count + 0.3) * pitch - width / 2)))

    function poke(place: point): void {
        const toy = line.childAt(place.x - line.x, place.y) as Toy;
        if (toy)
            toy.poked();
    }

    Connections {
        target: root.map

        function onArrived(): void {
            drive.settle();
        }
    }

    // In hundredths of a stop, since Glide comes to rest within a fixed distance.
    Glide {
        id: drive

        target: 100 * Math.max(-0.3, Math.min(root.count - 0.7, root.map.at + root.pulled))
        stiffness: root.pulled === 0 ? 6 : 25
        running: !Theme.calm
    }

    Timer {
        interval: 160
        repeat: true
        running: Math.abs(drive.velocity) > 15
        onTriggered: train.puff()
    }

    Country {
        anchors.fill: parent
        name: root.map.country
        horizon: root.platform - 3 * Theme.unit
        footing: root.rail + 3 * Theme.unit
        travel: root.travel + 4 * root.width
    }

    Art {
        name: "railway/track"
        tiled: true
        scroll: root.travel + 4 * root.width
        y: root.rail - Math.round(0.2 * Theme.unit)
        width: root.width
        height: Math.round(0.12 * root.trainHeight)
    }

    // Its origin is the first stop.
    Item {
        id: line

        x: Math.round(root.width / 2) - root.travel

        Repeater {
            model: root.count

            MapStation {
                required property int index

                visible: Math.abs(index * root.pitch - root.travel) < (root.width + root.pitch) / 2
                x: index * root.pitch - Math.round(width / 2)
                y: root.platform - height
                width: Math.round(0.74 * root.pitch)
                height: root.stationHeight
                stop: root.map.stops[index] ?? root.blank
                country: root.map.country
                current: index === root.map.at
                onPoked: {
                    Feedback.keyTouched();
                    root.map.at = index;
                }
            }
        }

        Repeater {
            model: root.count + 1

            Toy {
                id: prop

                required property int index

                objectName: "prop"
                x: Math.round((index - 0.5) * root.pitch - width / 2)
                y: root.platform + Math.round(2.5 * Theme.unit) - height
                width: Math.round(0.26 * root.pitch)
                height: width
                onPoked: root.shell.play("common/sounds/star-" + (index % 3 + 1))

                Art {
                    anchors.fill: parent
                    name: `countries/${root.map.country}/prop-${prop.index % 3 + 1}`
                }
            }
        }

        MapTrain {
            id: train

            x: Theme.onAPixel(root.along) - Math.round(width / 2)
            y: root.rail - height
            height: root.trainHeight
            railway: root.shell.railway
            driver: root.shell.signIn.guest ? "pupils/fox" : root.shell.signIn.picture
            rolled: root.along
            onPoked: root.shell.play("common/sounds/sparkle")
        }

        Repeater {
            model: 2

            Toy {
                id: tunnel

                required property int index

                objectName: index === 0 ? "tunnelBack" : "tunnelOn"
                x: Math.round(index === 0 ? Math.min(-1.3 * root.pitch, -line.x) : Math.max((root.count + 0.3) * root.pitch, root.width - line.x) - width)
                y: root.rail + Math.round(2.4 * Theme.unit) - height
                width: Math.round(1.05 * height)
                height: Math.round(1.9 * root.trainHeight)
                onPoked: {
                    Feedback.keyTouched();
                    if (index === 1)
                        root.map.nextLeg();
                    else if (!root.map.firstLeg)
                        root.map.previousLeg();
                }

                Art {
                    anchors.fill: parent
                    name: `countries/${root.map.country}/tunnel`
                    mirrored: tunnel.index === 0
                }
            }
        }
    }

    PointArea {
        anchors.fill: parent
        slack: 2.5 * Theme.unit
        onTapped: (contact, position) => root.poke(position)
        onDragged: by => root.pulled = Math.max(-root.map.at - 0.4, Math.min(root.count - root.map.at - 0.6, root.pulled - by.x / root.pitch))
        onDropped: {
            // A short pull is enough for the next stop.
            root.map.at += Math.round(root.pulled + 0.3 * Math.sign(root.pulled));
            root.pulled = 0;
        }
    }
}
