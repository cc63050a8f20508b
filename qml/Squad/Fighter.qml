pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// One fighter on the board.
Item {
    id: root

    required property fighterCard entry
    required property int columns
    required property int cell
    required property bool selected
    // While the game is paused nobody's weapon shows, or a pause would stretch the reveal.
    required property bool covered
    required property bool cheering
    // Seconds, or 0 to stand still.
    required property real swaying

    readonly property int square: entry.square
    readonly property bool alive: entry.alive
    readonly property bool exposed: entry.exposed
    readonly property string pose: covered && alive ? "hidden" : cheering && entry.pose === "flag" ? "trophy" : entry.pose
    readonly property string role: covered ? "" : entry.role
    property string lastPose
    property int from: -1
    property int to: -1
    property real hop: 1
    property real fall: 1
    property real fade: 1

    readonly property real along: Theme.calm ? hop : Math.min(1, hop / 0.7)
    readonly property real squash: Theme.calm || hop < 0.7 ? 0 : Math.sin(Math.PI * (hop - 0.7) / 0.3)

    objectName: alive ? "fighter" : "fallen"
    x: Math.round(cell * (from % columns + along * (to % columns - from % columns)))
    y: Math.round(cell * (Math.floor(from / columns) + along * (Math.floor(to / columns) - Math.floor(from / columns))))
    z: alive ? 1 + y / cell : 10
    width: cell
    height: cell
    visible: alive || fall < 1 || farewell.running
    onSquareChanged: {
        from = to < 0 ? square : to;
        to = square;
        if (from !== to)
            hopping.restart();
    }
    onAliveChanged: {
        if (!alive && lastPose !== "")
            falling.restart();
    }
    onExposedChanged: {
        if (exposed && lastPose !== "" && !Theme.calm)
            badgePulse.restart();
    }
    onPoseChanged: {
        if (lastPose !== "" && pose === "hidden") {
            ghost.pose = lastPose;
            fading.restart();
        }
        if (lastPose !== "")
            lastPose = pose;
    }
    onSelectedChanged: {
        if (selected && !Theme.calm)
            bounce.restart();
    }
    Component.onCompleted: {
        from = square;
        to = square;
        lastPose = pose;
    }

    NumberAnimation on hop {
        id: hopping

        running: false
        from: 0
        to: 1
        duration: Theme.calm ? Tokens.fast : 380
    }

    NumberAnimation on fade {
        id: fading

        running: false
        from: 0
        to: 1
        duration: 400
    }

    NumberAnimation on fall {
        id: falling

        running: false
        from: 0
        to: 1
        duration: 500
        onFinished: farewell.restart()
    }

    // How long the role badge of a fallen fighter stays.
    Timer {
        id: farewell

        interval: 500
    }

    Art {
        objectName: "selectionGlow"
        anchors.centerIn: parent
        name: "squad/effects/glow"
        light: Tokens.selected
        width: Math.round(1.4 * root.cell)
        height: width
        visible: opacity > 0
        opacity: root.selected ? 1 : 0

        Behavior on opacity {
            NumberAnimation {
                duration: Tokens.fast
            }
        }
    }

    Art {
        objectName: "deathEcho"
        anchors.fill: parent
        visible: !root.alive && root.fall < 1
        name: "squad/effects/ring"
        light: Tokens.danger
        scale: Theme.calm ? 1 : 0.4 + 0.9 * root.fall
        opacity: 1 - root.fall * root.fall
    }

    Item {
        id: body

        property real lift: 0

        x: -Math.round(0.02 * root.cell)
        y: -Math.round(root.cell * (0.07 + lift + (Theme.calm ? 0 : 0.34 * Math.sin(Math.PI * root.along))))
        width: Math.round(1.04 * root.cell)
        height: width
        transformOrigin: Item.Bottom
        rotation: root.swaying > 0 && root.pose !== "trap" ? 2 * Math.sin(2.4 * root.swaying + root.square) : 0
        scale: root.alive || Theme.calm ? 1 : 1 - 0.6 * root.fall * root.fall
        opacity: root.alive ? 1 : 1 - root.fall * root.fall
        transform: Scale {
            origin.x: body.width / 2
            origin.y: 0.925 * body.height
            xScale: 1 + 0.14 * root.squash
            yScale: 1 - 0.16 * root.squash
        }

        SequentialAnimation on lift {
            id: bounce

            running: false

            NumberAnimation {
                to: 0.16
                duration: Tokens.fast / 2
                easing.type: Easing.OutQuad
            }

            NumberAnimation {
                to: 0
                duration: Tokens.fast / 2
                easing.type: Easing.InQuad
            }
        }

        Pose {
            side: root.entry.side
            pose: root.pose
            width: body.width
        }

        Pose {
            id: ghost

            visible: root.fade < 1 && root.pose === "hidden"
            side: root.entry.side
            pose: ""
            width: body.width
            opacity: 1 - root.fade
        }
    }

    Plate {
        objectName: "footprints"
        visible: root.entry.walked
        x: root.cell - width
        y: root.cell - width
        width: Math.round(0.3 * root.cell)
        height: width
        radius: width / 2
        color: Theme.softInk

        Art {
            anchors.fill: parent
            name: parent.visible ? "squad/effects/step" : ""
        }
    }

    Art {
        id: badge

        // Memory's flag has its hands full, so its weapon is the badge.
        readonly property bool bearing: root.alive && root.role === "flag" && root.entry.weapon !== ""

        objectName: "badge-" + root.role
        // Classic's flag and trap are drawn as what they are.
        visible: root.role !== "" && (root.alive ? root.entry.weapon !== "" || root.pose === "hidden" : root.fall === 1)
        name: !visible ? "" : bearing ? "squad/weapons/" + root.entry.weapon : "squad/roles/" + root.role
        x: root.alive ? (root.entry.side === "red" ? 0 : root.cell - width) : Math.round((root.cell - width) / 2)
        y: root.alive ? root.cell - width : x
        width: Math.round((bearing ? 0.44 : root.alive ? 0.4 : 0.7) * root.cell)
        height: width

        Plate {
            visible: badge.bearing
            anchors.fill: parent
            anchors.margins: -Math.round(0.02 * root.cell)
            z: -1
            radius: width / 2
            color: Theme.card
            edgeColor: Theme.ink
            edgeWidth: Math.max(1, Math.round(0.02 * root.cell))
        }

        // A decoy that has taken its blow is struck through.
        Icon {
            visible: root.exposed && root.role === "decoy"
            anchors.centerIn: parent
            glyph: visible ? "cross" : ""
            size: 0.8 * badge.width / Theme.unit
        }

        NumberAnimation on scale {
            id: badgePulse

            running: false
            from: 2.4
            to: 1
            duration: 500
            easing.type: Easing.OutBack
        }
    }
}
