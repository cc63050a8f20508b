pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Endurance: a straight track through the countryside.
RacersWorld {
    id: root

    // Right answers from start to finish, for the distances on the track.
    property int goal: 20
    // The name of a Country, for a race that is run on that leg of the railway.
    property string country: "meadow"

    readonly property bool abroad: country !== "meadow"
    readonly property int runnerHeight: Math.max(0, Math.min((Theme.portrait ? 22 : 26) * Theme.unit, stage.height / 3.15))
    // A lane is deep enough for a runner to stand in before the feet of the next, so nobody is ever hidden.
    readonly property int lane: runnerHeight
    readonly property real stagger: runnerHeight * 0.27
    readonly property real spare: stage.height - runnerHeight - 2.15 * lane
    readonly property int nearEdge: stage.y + stage.height - spare * 0.35
    readonly property real firstX: stage.x + runnerHeight * 0.36
    readonly property real length: Math.max(0, stage.width - runnerHeight * 0.82 - 2 * stagger)

    function originOf(racer: int): point {
        return Qt.point(firstX + racer * stagger, nearEdge - (racer + 0.15) * lane);
    }

    heads: [pupil.headInScene, swift.headInScene, bot.headInScene]
    headRadius: pupil.headRadius
    onHop: {
        jump.restart();
        cheers.sparkle(Qt.point(pupil.x + pupil.width / 2, pupil.y + pupil.height * 0.5));
        dust.burst(pupil.x + pupil.width * 0.4, pupil.y + pupil.height * 0.96, 3, 9 * Theme.unit, 150);
    }
    onCelebrate: racer => cheers.confetti(heads[racer])

    Hop {
        id: jump

        frozen: !root.running
    }

    Lazy {
        anchors.fill: parent
        active: !root.abroad
        sourceComponent: Landscape {
            objectName: "trackLandscape"
            horizon: lanes.y - 7 * Theme.unit
            travel: pupil.covered * 60 * Theme.unit
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.abroad
        sourceComponent: Country {
            objectName: "trackCountry"
            name: root.country
            horizon: lanes.y - 7 * Theme.unit
            // The track stands still, so there is no foreground to pass it.
            planted: false
            travel: pupil.covered * 30 * Theme.unit
        }
    }

    Sideline {
        y: lanes.y - height - Math.round(1.4 * Theme.unit)
        width: root.width
        jump: jump.lift
        // Between the lines of the track.
        knotGap: (lanes.finishX - lanes.startX) / 4
        firstKnot: lanes.startX + lanes.slant - knotGap / 2
        knots: 5
        knotSize: Math.max(1, Math.min(3, Math.floor((knotGap / Theme.unit - 6) / 5.5)))
    }

    TrackGround {
        id: lanes

        y: root.nearEdge - height
        width: root.width
        height: 3 * root.lane
        // Runners wait behind the one line and stop just over the other.
        startX: root.firstX + root.runnerHeight * 0.16
        finishX: root.firstX + root.length - root.runnerHeight * 0.3
        slant: 3 * root.stagger
        goal: root.goal
        grassy: !root.abroad
    }

    Cheers {
        id: cheers

        running: root.running
    }

    TrackRacer {
        id: bot

        objectName: "botRunner"
        who: "bot"
        expression: root.expressions[2] ?? ""
        place: root.places[2] ?? 0
        origin: root.originOf(2)
        length: root.length
        height: root.runnerHeight
        racing: root.racing
        running: root.running
    }

    TrackRacer {
        id: swift

        objectName: "swiftRunner"
        who: "swift"
        expression: root.expressions[1] ?? ""
        place: root.places[1] ?? 0
        origin: root.originOf(1)
        length: root.length
        height: root.runnerHeight
        racing: root.racing
        running: root.running
    }

    Art {
        name: "race/cast/ring"
        x: Theme.onAPixel(pupil.x + (pupil.width - width) / 2)
        y: Theme.onAPixel(pupil.y + pupil.height * 0.98 - height / 2)
        width: Theme.onAPixel(pupil.height * 0.6)
        height: Math.round(width * 0.29)
    }

    Towed {
        x: Theme.onAPixel(pupil.x + 0.16 * pupil.width)
        y: Theme.onAPixel(pupil.y + pupil.height)
        size: 0.55 * root.runnerHeight
    }

    Particles {
        id: dust

        pictures: ["common/effects/puff"]
        count: 6
        life: 550
        startScale: 0.4
        fadeFrom: 0.3
        wind: -30 * Theme.unit
        running: root.running
    }

    TrackRacer {
        id: pupil

        objectName: "pupilRunner"
        who: "pupil"
        expression: root.expressions[0] ?? ""
        place: root.places[0] ?? 0
        origin: root.originOf(0)
        length: root.length
        height: root.runnerHeight
        racing: root.racing
        running: root.running
        lift: jump.lift
        scale: jump.swell

        Pointer {
            // Later it would land on the face of whoever is just behind; the ring takes over.
            visible: pupil.covered < 0.01
            tip: Qt.point(pupil.width * 0.5 + pupil.sway, pupil.height * 0.05 - pupil.lift)
        }
    }
}
