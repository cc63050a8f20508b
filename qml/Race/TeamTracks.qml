pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Teams: each pupil drives along a track of their own, end to end with the others, so that they make no order.
Item {
    id: root

    required property TeamModel team
    required property rect stage
    required property real laneWidth
    required property bool running

    readonly property real runnerHeight: Math.max(0, Math.min(20 * Theme.unit, 0.8 * stage.height, 0.36 * laneWidth))
    readonly property real ground: Math.round(Theme.portrait ? stage.y + stage.height - 4 * Theme.unit : Math.min(stage.y + stage.height - Theme.unit, stage.y + (stage.height + 1.3 * runnerHeight) / 2))

    Landscape {
        anchors.fill: parent
        horizon: root.ground - 0.55 * root.runnerHeight
    }

    Repeater {
        model: root.team.count

        Item {
            id: track

            required property int index
            readonly property LaneModel lane: root.team.lane(index)

            x: root.stage.x + index * (root.laneWidth + Theme.gap)
            width: root.laneWidth

            Art {
                name: "railway/track"
                tiled: true
                y: root.ground - Math.round(0.01 * root.runnerHeight)
                width: track.width
                height: Math.round(0.12 * root.runnerHeight)
            }

            Art {
                name: "race/track/flags"
                x: track.width - width
                y: Math.round(root.ground - height)
                width: Math.round(0.6 * root.runnerHeight)
                height: Math.round(0.95 * width)
            }

            Hop {
                id: jump

                frozen: !root.running
            }

            Glide {
                id: glide

                // In hundredths, since it comes to rest within a fixed distance.
                target: 100 * (root.team.places[track.index] ?? 0)
                running: root.running
            }

            Engine {
                objectName: "laneRunner"
                x: Theme.onAPixel(glide.value / 100 * (track.width - width - 0.3 * root.runnerHeight))
                y: root.ground - height - Math.round(jump.lift)
                height: Math.round(root.runnerHeight)
                driver: track.lane.player.picture
            }

            Connections {
                target: track.lane

                function onAnsweredRight(): void {
                    jump.restart();
                }
            }
        }
    }
}
