pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// The Team race on the board: each team is a train on a line of its own, and none has a number or a place.
CrewFrame {
    id: root

    readonly property real horizon: Math.round((Theme.portrait ? 0.26 : crew.teams > 3 ? 0.19 : 0.32) * height)
    readonly property real band: (height - horizon - (Theme.lowReach ? Theme.chrome : Theme.unit)) / crew.teams
    // Pixels to one unit of the engine's drawing, and of a child's picture.
    readonly property real zoom: Math.min(band / 410, width / 3000)
    readonly property int perRow: crew.largestTeam > 6 ? Math.ceil(crew.largestTeam / 2) : Math.max(1, crew.largestTeam)
    readonly property int face: Math.min((crew.largestTeam > 6 ? 125 : 200) * zoom, 0.3 * width / perRow)
    readonly property int carLength: Math.max(520 * zoom, perRow * face + 40 * zoom)
    readonly property real start: Theme.margin + carLength
    readonly property real finish: width - Theme.margin - 600 * zoom

    verdict: crew.winners.length === 1 ? qsTr("%1 is first home!").arg(Liveries.names[crew.winners[0]]) : qsTr("A dead heat!")
    champions: crew.winners
    options: [
        Key {
            objectName: "teamCount"
            width: Math.round(28 * Theme.unit)
            height: Math.round(10 * Theme.unit)
            icon: "pupils"
            text: qsTr("Teams: %1").arg(root.crew.teams)
            onTapped: root.crew.teams = root.crew.teams >= root.crew.mostTeams ? 2 : root.crew.teams + 1
        }
    ]

    Landscape {
        id: landscape

        anchors.fill: parent
        horizon: root.horizon
    }

    Repeater {
        model: root.crew.teams

        Verge {
            required property int index

            y: Math.round(root.horizon + index * root.band)
            width: root.width
            height: Math.round(root.band - 45 * root.zoom)
            place: index
        }
    }

    Column {
        x: Math.round(root.finish + 572 * root.zoom - width)
        y: root.horizon

        Repeater {
            model: Math.ceil((root.height - root.horizon) / Math.round(1.5 * Theme.unit))

            Rectangle {
                required property int index

                width: 2 * height
                height: Math.round(1.5 * Theme.unit)
                color: Theme.card

                Rectangle {
                    x: parent.index % 2 * width
                    width: parent.height
                    height: width
                    color: Theme.ink
                }
            }
        }
    }

    Repeater {
        model: root.crew.teams

        Item {
            id: line

            required property int index
            readonly property real along: glide.value * (root.finish - root.start)

            y: Math.round(root.horizon + (index + 1) * root.band - 45 * root.zoom)

            Glide {
                id: glide

                target: root.crew.places[line.index] ?? 0
                running: !root.gathering
                stiffness: 2
            }

            Embankment {
                width: root.width
                zoom: root.zoom
                rolled: 0
            }

            Art {
                name: "race/track/flags"
                x: Math.round(root.finish + 572 * root.zoom - 1.5 * Theme.unit - width / 2)
                y: Math.round(-40 * root.zoom) - height
                width: Math.round(190 * root.zoom)
                height: Math.round(0.95 * width)
            }

            Item {
                objectName: "teamTrain-" + line.index
                x: Theme.onAPixel(root.start + line.along)

                Repeater {
                    model: root.crew.riders

                    Art {
                        id: rider

                        required property raceRider entry
                        readonly property int cheers: entry.right
                        readonly property bool behind: entry.seat >= root.perRow

                        visible: entry.team === line.index
                        z: behind ? -1 : 0
                        name: visible ? entry.picture : ""
                        opacity: entry.present ? 1 : 0.4
                        x: Math.round(-20 * root.zoom - (entry.seat % root.perRow + 1) * root.face)
                        y: Theme.onAPixel(car.y - (behind ? 1.6 : 0.88) * root.face - hop.lift)
                        width: root.face
                        height: width
                        onCheersChanged: {
                            if (visible && cheers > 0 && !Theme.calm)
                                hop.restart();
                        }

                        Hop {
                            id: hop
                        }
                    }
                }

                Plate {
                    id: car

                    x: -root.carLength
                    y: Math.round(-165 * root.zoom)
                    width: root.carLength
                    height: Math.round(125 * root.zoom)
                    radius: Math.round(18 * root.zoom)
                    color: Liveries.colours[line.index]
                    edgeColor: Theme.ink
                    edgeWidth: Math.max(1, Math.round(4 * root.zoom))

                    Label {
                        x: car.radius
                        width: car.width - 2 * x
                        height: Math.round(0.85 * car.height)
                        text: Liveries.names[line.index]
                        font.pixelSize: Math.max(1, Math.round(72 * root.zoom))
                        minimumPixelSize: 1
                        fontSizeMode: Text.HorizontalFit
                        horizontalAlignment: Text.AlignHCenter
                    }
                }

                Item {
                    y: Math.round(-360 * root.zoom)

                    Repeater {
                        model: 2

                        TrainWheel {
                            required property int index

                            zoom: root.zoom
                            rolled: line.along / root.zoom
                            axle: index === 0 ? 80 - root.carLength / root.zoom : -80
                        }
                    }

                    Locomotive {
                        zoom: root.zoom
                        rolled: line.along / root.zoom
                        daylight: landscape.daylight
                        flare: 0
                    }
                }
            }
        }
    }
}
