pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Abacus.Model
import Numberyard.Ui

// A soroban, as large as fits the room that it is given. AbacusArea describes the value and the marks.
Item {
    id: root

    required property real roomWidth
    required property real roomHeight
    // Less than the room, to keep the beads in low reach.
    property real frameRoom: roomHeight

    property alias rods: area.rods
    property alias value: area.value
    property alias target: area.target
    property alias highlighted: area.highlighted
    property alias disabled: area.disabled
    property alias animated: area.animated
    property alias cursor: area.cursor
    property bool interactive: false
    // Whether the keyboard can reach it.
    property bool listed: interactive

    property string shape: "diamond"
    // "place", "deck", "alternating" or "plain".
    property string colouring: "place"
    property bool numerals: false
    property bool secret: false
    property bool placeNames: false
    property bool restingBeads: true
    property bool unitDots: true
    // The rods from this place up hold a number of their own, and so are not named.
    property int namedRods: rods
    // From 1 down to 0, where that part cannot be seen. It can still be touched.
    property real arrowStrength: 1
    property real beadStrength: 1
    property real frameStrength: 1

    // The keyboard is on the beads.
    readonly property bool keyed: keyboard.activeFocus
    readonly property int nameHeight: placeNames ? 5.4 * Theme.unit : 0
    readonly property int tagHeight: nameHeight + (numerals ? 6.2 * Theme.unit : 0)
    readonly property int beadHeight: Beads.heightWithin(rods, roomWidth, Math.min(frameRoom, roomHeight - tagHeight))
    readonly property int rim: Math.round(Beads.rim * beadHeight)
    readonly property int pitch: Math.min(Beads.mostPitch * beadHeight, (roomWidth - 2 * rim) / rods)
    // The middle of the bead that the arrows want tapped next.
    readonly property point lead: Qt.point(area.lead.x, area.y + area.lead.y)

    signal edited(string value)
    signal letGo
    signal struck(int beads)
    signal refused

    function typeDigit(digit: int): void {
        keyboard.forceActiveFocus();
        area.typeDigit(digit);
    }

    function erase(): void {
        keyboard.forceActiveFocus();
        area.erase();
    }

    function leftOf(place: int): real {
        return width - rim - (place + 1) * pitch;
    }

    // `down` is in bead heights from the top of the field.
    function pointOn(place: int, down: real): point {
        return Qt.point(leftOf(place) + pitch / 2, tagHeight + rim + down * beadHeight);
    }

    objectName: "abacus"
    width: rods * pitch + 2 * rim
    height: tagHeight + Math.round(area.fieldHeight * beadHeight) + 2 * rim
    ActionGroup.name: qsTr("Soroban")

    Repeater {
        model: root.tagHeight > 0 ? root.rods : 0

        RodTag {
            required property int index

            x: root.leftOf(index) + Math.round(0.03 * root.pitch)
            width: root.pitch - 2 * Math.round(0.03 * root.pitch)
            // Tucked in behind the frame.
            height: root.tagHeight + Math.round(0.6 * Theme.unit)
            rod: area.rod(index)
            nameHeight: root.nameHeight
            longName: index < (root.rods <= 7 && root.pitch >= 11.5 * Theme.unit * Theme.textScale ? 7 : root.pitch >= 9.6 * Theme.unit * Theme.textScale ? 3 : 0)
            named: index < root.namedRods
            secret: root.secret
            leading: index >= root.value.length
        }
    }

    Plate {
        x: 0.2 * root.rim
        y: root.height - height + 0.35 * root.rim
        width: root.width
        height: 2 * root.rim
        radius: root.rim
        color: Qt.alpha(Theme.ink, 0.22 * root.frameStrength)
    }

    // Under the area, so only the keyboard and assistive tools reach it.
    TapArea {
        id: keyboard

        objectName: "beads"
        anchors.fill: area
        listed: root.listed
        standsFor: area
        enabled: root.interactive
        Keys.forwardTo: [area]
        Accessible.role: root.interactive ? Accessible.Grouping : Accessible.Graphic
        Accessible.name: root.secret ? qsTr("Soroban") : qsTr("Soroban showing %1").arg(root.value)
        onTapped: area.count(1)
    }

    AbacusArea {
        id: area

        y: root.tagHeight
        width: root.width
        height: root.height - y
        enabled: root.interactive
        field: Qt.rect(root.rim, root.rim, width - 2 * root.rim, height - 2 * root.rim)
        onEdited: value => root.edited(value)
        onLetGo: root.letGo()
        onStruck: beads => root.struck(beads)
        onRefused: root.refused()

        Frame {
            anchors.fill: parent
            rods: root.rods
            rim: root.rim
            barTop: root.rim + Math.round(area.barTop * root.beadHeight)
            barHeight: Math.round(area.barHeight * root.beadHeight)
            unitDots: root.unitDots
            opacity: root.frameStrength
        }

        Repeater {
            model: root.rods

            Rod {
                required property int index

                x: root.leftOf(index)
                y: root.rim
                width: root.pitch
                height: area.field.height
                rod: area.rod(index)
                beadHeight: root.beadHeight
                travel: area.travel
                shape: root.shape
                colouring: root.colouring
                showsResting: root.restingBeads
                named: index < root.namedRods
                arrowStrength: root.arrowStrength
                beadStrength: root.beadStrength
                hasCursor: keyboard.activeFocus && area.cursor === index
            }
        }
    }

    FrameClock {
        running: area.moving
        onTicked: elapsed => area.advance(elapsed)
    }
}
