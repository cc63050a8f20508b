pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Passengers leaping between a passing platform and their seats, in the train's coordinates.
Item {
    id: root

    required property real zoom
    required property color light
    required property bool running
    // The middle of the called station's platform, in units of the drawings.
    required property real platformX
    required property bool inSight

    // The station last called at, and how many it left waiting.
    property int station: 0
    property int leftBehind: 0
    // The kind of passenger in each seat.
    property list<int> kinds: [0, 1, 2, 3, 4, 1, 0, 3]
    property list<int> kindsBefore: [0, 0, 0, 0, 0, 0, 0, 0]
    property int staying: 0
    property int boarders: 0
    property int leavers: 0

    readonly property real duration: 5
    property real seconds: duration
    readonly property real boardingTime: 0.85
    readonly property bool seating: seconds < boardingTime
    // The seats that may be shown as taken: a boarder's is empty until the leap ends.
    readonly property int seatLimit: seating ? staying : kinds.length

    function begin(at: int, waiting: int, aboard: int, boarding: int, alighting: int): void {
        station = at;
        leavers = Math.min(alighting, aboard);
        staying = aboard - leavers;
        boarders = Math.min(boarding, 4, kinds.length - staying);
        leftBehind = Math.max(0, waiting - boarders);
        for (let seat = 0; seat < kinds.length; ++seat)
            kindsBefore[seat] = kinds[seat];
        for (let i = 0; i < boarders; ++i)
            kinds[staying + i] = 2 * at + leftBehind + i;
        clock.restart();
    }

    // The left edge of a passenger in a seat; Train and Carriage lay the seats out.
    function seatX(seat: int): real {
        return -355 - 346 * Math.floor(seat / 4) - 77 * (seat % 4);
    }

    function share(from: real, length: real): real {
        return Math.max(0, Math.min(1, (seconds - from) / length));
    }

    Repeater {
        model: 8

        Passenger {
            required property int index
            readonly property real leap: visible ? root.share(0.05 * index, 0.5) : 0
            readonly property real from: root.seatX(root.staying + index)
            readonly property real to: visible ? root.platformX - 70 - index * Math.min(80, 340 / Math.max(1, root.leavers)) : 0

            visible: root.inSight && index < root.leavers
            x: Theme.onAPixel((from + (to - from) * leap) * root.zoom)
            y: Theme.onAPixel((143 + 120 * leap - 380 * leap * (1 - leap)) * root.zoom)
            zoom: root.zoom
            light: root.light
            kind: root.kindsBefore[Math.min(7, root.staying + index)]
            wave: visible ? 85 + 28 * Math.sin(14 * root.seconds + index) : 0
        }
    }

    Repeater {
        model: 4

        Passenger {
            required property int index
            // The nearest goes first, so that they do not bunch in the air.
            readonly property real delay: 0.07 * (root.boarders - 1 - index)
            readonly property real leap: visible ? root.share(delay, root.boardingTime - delay) : 0
            readonly property real from: visible ? root.platformX + 260 - 80 * (root.leftBehind + index) : 0

            visible: root.seating && index < root.boarders
            x: Theme.onAPixel((from + (root.seatX(root.staying + index) - from) * leap) * root.zoom)
            y: Theme.onAPixel((263 - 120 * leap - 620 * leap * (1 - leap)) * root.zoom)
            rotation: -22 * Math.sin(Math.PI * leap)
            zoom: root.zoom
            light: root.light
            kind: 2 * root.station + root.leftBehind + index
            wave: 100
        }
    }

    NumberAnimation {
        id: clock

        target: root
        property: "seconds"
        from: 0
        to: root.duration
        duration: 1000 * root.duration
        paused: running && !root.running
    }
}
