pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Survival: karts on a circuit in the countryside.
RacersWorld {
    id: root

    property list<int> laps: [0, 0, 0]

    function puff(kart: Kart): void {
        const angle = circuit.heading(kart.laps) * Math.PI / 180;
        const back = Qt.point(-Math.cos(angle) * circuit.band, -Math.sin(angle) * circuit.band);
        exhaust.launch(kart.x + back.x * 0.45, kart.y + back.y * 0.45, back.x * 0.5, back.y * 0.5);
    }

    heads: [pupil.head, swift.head, bot.head]
    headRadius: pupil.headRadius
    onHop: {
        jump.restart();
        cheers.sparkle(pupil.spot);
    }
    onCelebrate: racer => cheers.confetti(heads[racer])

    Course {
        id: circuit

        // The drivers' heads reach above the road.
        area: Qt.rect(root.stage.x, root.stage.y + Theme.unit, root.stage.width, root.stage.height - Theme.unit)
        band: Math.max(0, Math.min(22 * Theme.unit, area.height * 0.39))
    }

    Hop {
        id: jump

        frozen: !root.running
    }

    Landscape {
        anchors.fill: parent
        horizon: root.stage.y - 5 * Theme.unit
    }

    Sideline {
        y: Math.round(root.stage.y) - height
        width: root.width
        height: Math.round(11 * Theme.unit)
        jump: jump.lift
        knots: Math.max(2, Math.round(width / (32 * Theme.unit)))
        knotGap: width / knots
        firstKnot: knotGap / 2
    }

    Art {
        name: "race/track/tufts"
        tiled: true
        y: Math.round(root.stage.y + root.stage.height)
        width: root.width
        height: Math.round(15 * Theme.unit)
    }

    CircuitGround {
        id: ground

        course: circuit
        clearing: counters.width
    }

    Row {
        id: counters

        x: Math.round(circuit.centre.x - width / 2)
        y: Math.round(circuit.centre.y - height * 0.56)
        spacing: Theme.gap

        Repeater {
            model: 3

            LapCounter {
                required property int index

                who: ["pupil", "swift", "bot"][index]
                laps: root.laps[index] ?? 0
                height: Math.round(Math.min(8 * Theme.unit, ground.innerHeight * 0.66))
            }
        }
    }

    Particles {
        id: exhaust

        pictures: ["common/effects/puff"]
        count: 9
        size: circuit.band * 0.2
        life: 600
        startScale: 0.4
        fadeFrom: 0.2
        running: root.running
    }

    Timer {
        interval: 260
        repeat: true
        running: root.running && root.racing
        onTriggered: {
            root.puff(pupil);
            root.puff(swift);
            root.puff(bot);
        }
    }

    Cheers {
        id: cheers

        running: root.running
    }

    Kart {
        id: swift

        racer: 1
        course: circuit
        expression: root.expressions[1] ?? ""
        place: root.places[1] ?? 0
        running: root.running
        // The lower head is the nearer.
        z: y > bot.y ? 2 : 1
    }

    Kart {
        id: bot

        racer: 2
        course: circuit
        expression: root.expressions[2] ?? ""
        place: root.places[2] ?? 0
        running: root.running
        z: 1
    }

    Kart {
        id: pupil

        objectName: "pupilRunner"
        racer: 0
        course: circuit
        expression: root.expressions[0] ?? ""
        place: root.places[0] ?? 0
        running: root.running
        lift: jump.lift
        scale: jump.swell
        z: 3
    }
}
