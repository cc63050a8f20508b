import QtQuick

// The geometry of a stadium-shaped circuit that fills `area`.
QtObject {
    required property rect area
    // The width of the road with its kerbs.
    required property real band

    readonly property point centre: Qt.point(area.x + area.width / 2, area.y + area.height / 2)
    // These three describe the middle of the road.
    readonly property real radius: Math.max(1, (Math.min(area.width, area.height) - band) / 2)
    readonly property real straight: Math.max(0, area.width - band - 2 * radius)
    readonly property real lap: 2 * straight + 2 * Math.PI * radius

    // Pixels into the lap, from the left end of the top straight.
    function along(laps: real): real {
        const turns = laps + straight / 2 / lap;
        return (turns - Math.floor(turns)) * lap;
    }

    // Degrees clockwise from the right, `laps` after the top centre.
    function heading(laps: real): real {
        const distance = along(laps);
        const half = distance < lap / 2 ? 0 : 1;
        return 180 * (half + Math.max(0, distance - half * lap / 2 - straight) / (Math.PI * radius));
    }

    // `outwards` is in pixels from the middle of the road.
    function position(laps: real, outwards: real): point {
        const distance = along(laps);
        const side = distance < lap / 2 ? 1 : -1;
        const run = Math.min(straight, side > 0 ? distance : distance - lap / 2) - straight / 2;
        const angle = heading(laps) * Math.PI / 180;
        const reach = radius + outwards;
        return Qt.point(centre.x + side * run + reach * Math.sin(angle), centre.y - reach * Math.cos(angle));
    }
}
