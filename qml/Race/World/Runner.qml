import QtQuick
import Numberyard.Ui

// One of the cast from head to foot, facing right. Set the height; the feet are at the bottom centre.
Item {
    id: root

    property string who: "pupil"
    property string expression: "neutral"
    // "stand", "run" or "cheer".
    property string pose: "stand"
    // False freezes all motion.
    property bool running: true
    // From a jog at 0 to a sprint at 1.
    property real effort: 0.3
    // Pixels off the ground. The shadow stays behind.
    property real lift: 0

    // Pixels to one unit of the drawings, which make a figure of 180 x 240.
    readonly property real zoom: Math.max(0, height) / 240
    // Where the head rests, leaving out the bob of the stride.
    readonly property point head: Qt.point(100 * zoom, 84 * zoom)
    readonly property real headRadius: 58 * zoom
    // How far forwards the lean carries the top of the head.
    readonly property real sway: (3.1 * gait.lean + 2.4 * gait.nod) * zoom
    readonly property color farSide: "#d9d2e0"

    function part(file: string): string {
        return who === "" ? "" : `race/cast/${who}/${file}`;
    }

    width: height * 0.75
    transformOrigin: Item.Bottom

    Gait {
        id: gait

        pose: root.pose
        running: root.running
        effort: root.effort
        tempo: root.who === "swift" ? 0.92 : root.who === "bot" ? 1.13 : 1
    }

    Art {
        name: "race/cast/shadow"
        x: 32 * root.zoom
        y: 224 * root.zoom
        width: 120 * root.zoom
        height: 24 * root.zoom
    }

    // Everything hangs from the hips.
    Item {
        x: 90 * root.zoom
        y: (181 - gait.rise + 4 * gait.crouch) * root.zoom - root.lift

        Item {
            rotation: gait.lean

            Art {
                name: root.who === "pupil" && Cast.driver !== "" ? "" : root.part("tail")
                x: -90 * root.zoom
                y: -181 * root.zoom
                width: 180 * root.zoom
                height: 240 * root.zoom
                transform: Rotation {
                    origin.x: 72 * root.zoom
                    origin.y: (root.who === "swift" ? 137 : 166) * root.zoom
                    angle: gait.trail * (root.who === "bot" ? 6 : 13) - gait.lean * 0.5 - 18 * gait.cheer
                }
            }

            Limb {
                upper: root.part("arm")
                lower: root.part("hand")
                zoom: root.zoom
                length: 20
                light: root.farSide
                x: (14 + 8 * gait.cheer) * root.zoom
                y: -35 * root.zoom
                rotation: gait.shoulder(-1)
                bend: gait.elbow(-1)
            }
        }

        Limb {
            upper: root.part("thigh")
            lower: root.part("shin")
            zoom: root.zoom
            length: 24
            light: root.farSide
            x: (10 - 6 * gait.run) * root.zoom
            rotation: gait.hip(-1)
            bend: gait.knee(-1)
        }

        Limb {
            upper: root.part("thigh")
            lower: root.part("shin")
            zoom: root.zoom
            length: 24
            x: (-9 + 5 * gait.run) * root.zoom
            rotation: gait.hip(1)
            bend: gait.knee(1)
        }

        Item {
            rotation: gait.lean

            Art {
                name: root.part("body")
                x: -90 * root.zoom
                y: -181 * root.zoom
                width: 180 * root.zoom
                height: 240 * root.zoom
            }

            Face {
                who: root.who
                expression: root.expression
                sway: gait.trail * (root.who === "bot" ? 16 : 4)
                x: -68 * root.zoom
                y: -181 * root.zoom
                width: 140 * root.zoom
                height: width
                transformOrigin: Item.Bottom
                rotation: gait.nod
            }

            Limb {
                upper: root.part("arm")
                lower: root.part("hand")
                zoom: root.zoom
                length: 20
                x: (-18 + 4 * gait.run - 3 * gait.cheer) * root.zoom
                y: -35 * root.zoom
                rotation: gait.shoulder(1)
                bend: gait.elbow(1)
            }
        }
    }
}
