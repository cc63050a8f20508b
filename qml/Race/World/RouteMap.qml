pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// A paper map of the route: its six stations, the part travelled, how many are aboard, and the distance.
Item {
    id: root

    property int route: 0
    // 0..1; the stations are at the sixths.
    property real along: 0
    property int aboard: 0
    property int distance: 0

    // Pixels to one unit of the drawings.
    readonly property real zoom: Math.min(height / 220, width / 260)
    readonly property rect field: Qt.rect(32 * zoom, 52 * zoom, width - 64 * zoom, height - 136 * zoom)
    readonly property int steps: 60

    // Two waves, whose lengths and phases differ from route to route.
    function place(share: real): point {
        const bends = 1.45 + route * 0.37 % 0.6;
        const swing = 0.85 * Math.sin(2 * Math.PI * bends * share + 2.4 * route + 1) + 0.15 * Math.sin(4 * share + route);
        return Qt.point(field.x + field.width * share, field.y + field.height * (1 + swing) / 2);
    }

    function line(color: string, thickness: real): string {
        let points = "";
        for (let step = 0; step <= steps; ++step) {
            const spot = place(step / steps);
            points += ` ${spot.x.toFixed(1)},${spot.y.toFixed(1)}`;
        }
        return `<polyline points="${points}" fill="none" stroke="${color}" stroke-width="${thickness * zoom}"
            stroke-linecap="round" stroke-linejoin="round"/>`;
    }

    function drawing(shapes: string): string {
        return zoom > 0 ? `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes}</svg>` : "";
    }

    implicitWidth: Math.round(36 * Theme.unit)
    implicitHeight: Math.round(22 * Theme.unit)
    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("Stations passed: %1 of 6. Passengers: %2. Distance: %3").arg(Math.floor(along * 6)).arg(aboard).arg(distance)

    MapPaper {
        anchors.fill: parent
        zoom: root.zoom
    }

    Art {
        anchors.fill: parent
        markup: root.drawing(root.line("#b89a6e", 12) + root.line("#fffdf8", 5))
    }

    Art {
        anchors.fill: parent
        markup: root.drawing(root.line("#f2594b", 12))
        revealed: root.place(root.along).x / Math.max(1, width)
    }

    Repeater {
        model: 6

        Plate {
            required property int index
            readonly property point spot: root.place((index + 1) / 6)

            x: spot.x - width / 2
            y: spot.y - height / 2
            width: Math.round((index === 5 ? 28 : 22) * root.zoom)
            height: width
            radius: width / 2
            color: root.along * 6 >= index + 1 ? Theme.sun : Theme.card
            edgeColor: Theme.ink
            edgeWidth: Math.max(1, Math.round(3.5 * root.zoom))
        }
    }

    TrainPart {
        readonly property point spot: root.place(root.along)

        objectName: "routeMarker"
        name: "race/train/marker"
        zoom: root.zoom
        box: Qt.rect(0, 0, 56, 48)
        x: Theme.onAPixel(spot.x - width / 2)
        y: Theme.onAPixel(spot.y - 0.8 * height)
    }

    Row {
        x: Math.round(18 * root.zoom)
        y: Math.round(root.height - 67 * root.zoom)
        spacing: Math.round(6 * root.zoom)

        Art {
            id: rider

            name: "race/train/rider"
            width: Math.round(48 * root.zoom)
            height: width
        }

        Label {
            height: rider.height
            text: root.aboard
            font.pixelSize: Math.max(1, Math.round(42 * root.zoom))
            Accessible.ignored: true
        }
    }

    Row {
        x: Math.round(root.width - width - 18 * root.zoom)
        y: Math.round(root.height - 67 * root.zoom)
        spacing: Math.round(6 * root.zoom)

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            glyph: "route"
            width: Math.round(36 * root.zoom)
        }

        Label {
            objectName: "distance"
            height: rider.height
            text: root.distance
            font.pixelSize: Math.max(1, Math.round(42 * root.zoom))
            Accessible.ignored: true
        }
    }
}
