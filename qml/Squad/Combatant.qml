pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// One side of the duel overlay. Lengths are those of the 1100 x 600 arena, times `grain`.
Item {
    id: root

    required property duellist part
    required property real ms
    required property real grain

    // 1 for Red, who stands on the left and faces right.
    readonly property int way: part.side === "red" ? 1 : -1
    readonly property int beat: ms < 300 ? 0 : ms < 450 ? 1 : ms < 700 ? 2 : 3
    readonly property bool won: part.fate === DuelFate.Wins && beat >= 2
    readonly property bool lost: part.fate === DuelFate.Loses && beat >= 2
    readonly property bool jumps: part.poses[beat] === "jump"
    readonly property string pose: jumps ? "jump-" + Math.min(4, 1 + Math.floor((ms - 700) / 75)) : part.poses[beat] ?? ""
    readonly property list<string> laterPoses: part.poses[3] === "jump" ? [part.poses[1], part.poses[2], "jump-1", "jump-2", "jump-3", "jump-4"] : part.poses.slice(1)
    readonly property real slump: lost ? since(700, 200) : 0
    readonly property real motion: Theme.calm ? 0 : 1

    function since(start: real, length: real): real {
        return Math.max(0, Math.min(1, (ms - start) / length));
    }

    objectName: "combatant-" + part.side
    x: (550 - way * 280) * grain
    y: 515 * grain

    Art {
        objectName: "winnerFlash"
        visible: root.won || (root.part.fate === DuelFate.Absorbs && root.beat >= 2)
        name: "squad/effects/flash"
        light: root.won ? Tokens.secondary : Tokens.decoy
        x: -Math.round(width / 2)
        y: -Math.round(410 * root.grain)
        width: Math.round(440 * root.grain)
        height: width
        smooth: false
        opacity: 1 - 0.5 * root.motion * root.since(450, 250)
    }

    Pose {
        id: figure

        readonly property real windUp: root.beat === 0 ? root.since(0, 300) : 0
        readonly property real lunge: root.beat === 1 ? 1 : root.beat === 2 && !root.lost ? 1 - root.since(450, 150) : 0
        readonly property real recoil: root.lost || root.part.fate === DuelFate.Absorbs ? Math.sin(Math.PI * root.since(450, 250)) : 0

        side: root.part.side
        pose: root.pose
        x: Math.round(root.motion * root.way * root.grain * (45 * lunge - 40 * windUp - 45 * recoil) - width / 2)
        y: -Math.round(0.925 * width + (root.jumps || (root.won && root.beat === 3) ? root.motion * 75 * root.grain * Math.sin(Math.PI * root.since(750, 200)) : 0))
        width: Math.round(390 * root.grain)
        transformOrigin: Item.Bottom
        rotation: -root.motion * root.way * (13 * windUp + 2.5 * Math.sin(root.ms / 16) * windUp + 6 * root.slump)
        scale: root.lost ? 1 - 0.16 * (Theme.calm ? 1 : root.since(450, 120)) - 0.06 * root.slump : 1
        wash: root.lost ? Qt.alpha(Tokens.grey, 0.25) : root.won && root.ms < 600 && !Theme.calm ? Qt.alpha(Tokens.secondary, 0.25) : Tokens.clear
    }

    // Another core draws the later poses during the wind-up, so that no beat waits for one.
    Repeater {
        model: root.laterPoses

        Pose {
            required property string modelData

            visible: false
            side: root.part.side
            pose: modelData
            width: figure.width
        }
    }

    Art {
        visible: root.lost && root.beat === 3 && root.pose !== "trapped"
        name: "squad/effects/dizzy"
        x: Math.round(-width / 2 - root.way * 60 * root.grain * root.slump * root.motion)
        y: -Math.round(320 * root.grain)
        width: Math.round(200 * root.grain)
        height: Math.round(width * 70 / 160)
    }

    Art {
        readonly property real pulse: root.since(450, 400)

        objectName: "shieldPulse"
        visible: root.part.fate === DuelFate.Absorbs && root.beat >= 2 && pulse < 1 && !Theme.calm
        name: "squad/shield"
        x: figure.x + figure.width * (0.5 + root.way * 0.233) - width / 2
        y: figure.y + 0.68 * figure.width - width / 2
        width: Math.round(200 * root.grain)
        height: width
        scale: 1 + 0.9 * pulse
        opacity: 1 - pulse
    }

    // What was thrown stays on show, for those who are remembering.
    Plate {
        objectName: "plate"
        visible: root.beat >= 1
        x: Math.round(-root.way * 195 * root.grain - width / 2)
        y: -Math.round(70 * root.grain)
        width: Math.round(124 * root.grain)
        height: width
        radius: width / 2
        color: root.won ? Tokens.secondary : root.lost ? Tokens.danger : root.beat < 2 ? Theme.card : root.part.fate === DuelFate.Absorbs ? Tokens.decoy : Tokens.warning
        edgeColor: Theme.ink
        edgeWidth: Theme.outline

        Art {
            anchors.centerIn: parent
            name: root.part.weapon === "" ? (root.part.poses[1] ? "squad/roles/" + root.part.poses[1] : "") : "squad/weapons/" + root.part.weapon
            width: Math.round(100 * root.grain)
            height: width
        }

        Badge {
            visible: root.won || root.lost
            x: parent.width - 0.8 * width
            y: -0.2 * width
            color: root.won ? Tokens.success : Tokens.danger
            glyph: root.won ? "check" : "cross"
        }
    }
}
