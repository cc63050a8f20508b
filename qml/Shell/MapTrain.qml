pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The pupil's own train. The item is its engine, and the carriages trail to the left.
Toy {
    id: root

    required property RailwayModel railway
    required property string driver
    // Pixels along the line, which rock it.
    required property real rolled

    function puff(): void {
        steam.launch(0.8 * width, 0.12 * height, -6 * Theme.unit, -14 * Theme.unit);
    }

    objectName: "mapTrain"
    width: engine.width
    onPoked: steam.burst(0.8 * width, 0.12 * height, 5, 24 * Theme.unit, 70)

    Particles {
        id: steam

        pictures: ["common/effects/puff"]
        count: 8
        size: Math.round(6 * Theme.unit)
        life: 900
        startScale: 0.4
        fadeFrom: 0.4
    }

    Repeater {
        model: Math.min(12, root.railway.carriages)

        Art {
            required property int index

            objectName: "carriage"
            name: "railway/carriage-" + Math.max(1, root.railway.carriages - index)
            x: -(index + 1) * width
            width: Math.round(0.9 * root.height)
            height: root.height
        }
    }

    Engine {
        id: engine

        y: Theme.onAPixel(-0.25 * Theme.unit * Math.abs(Math.sin(root.rolled / (3 * Theme.unit))))
        height: root.height
        driver: root.driver
        outfit: root.railway.outfit
    }
}
