pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A straight run of light: a white core in a wide glow, with motes in its colour's shape drifting along it.
Item {
    id: root

    required property beamView entry
    required property int cellSize
    required property int columns
    // In cells travelled.
    required property real drift
    // 0 to 1, as a level is won.
    required property real blaze

    readonly property bool level: entry.across !== 0
    // A slanting beam is a level one, turned.
    readonly property int slant: entry.across * entry.down
    readonly property int down: level ? 0 : entry.down
    readonly property int length: entry.halfCells * cellSize / 2 * (slant === 0 ? 1 : Math.SQRT2)
    readonly property color glow: Lights.glowOf(entry.colour)
    // Colours that share a path run side by side.
    readonly property int lane: [0, -0.05, 0.05, 0.1, -0.1, 0.075, -0.075][Lights.names.indexOf(entry.colour)] * cellSize * (entry.shared ? 1.6 : 0)

    function thicknessOf(share: real): int {
        return 2 * Math.max(1, Math.round(share * cellSize / 2));
    }

    // One picture, since a gradient rectangle costs the software renderer several times as much.
    function drawing(): string {
        const wide = thicknessOf(0.56);
        const strip = (thickness, fill) => `<rect y="${(wide - thickness) / 2}" width="1" height="${thickness}" fill="${fill}"/>`;
        const stop = (offset, opacity) => `<stop offset="${offset}" stop-color="${glow}" stop-opacity="${opacity}"/>`;
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${level ? 1 : wide} ${level ? wide : 1}">
            <linearGradient id="glow" x2="0" y2="1">${stop(0, 0) + stop(0.33, 0.3) + stop(0.5, 1) + stop(0.67, 0.3) + stop(1, 0)}</linearGradient>
            <g transform="matrix(${level ? "1 0 0 1" : "0 1 1 0"} 0 0)">${strip(wide, "url(#glow)") + strip(thicknessOf(0.13), glow) + strip(thicknessOf(0.055), "white")}</g></svg>`;
    }

    objectName: "beam"
    x: Math.round((entry.cell % columns + 0.5) * cellSize) + (level ? 0 : lane)
    y: Math.round((Math.floor(entry.cell / columns) + 0.5) * cellSize) + (level ? lane : 0)
    rotation: 45 * slant

    Art {
        id: shaft

        x: root.level ? Math.min(0, root.entry.across * root.length) : -width / 2
        y: root.level ? -height / 2 : Math.min(0, root.down * root.length)
        width: root.level ? root.length : root.thicknessOf(0.56)
        height: root.level ? root.thicknessOf(0.56) : root.length
        smooth: false
        markup: root.drawing()
        transform: Scale {
            origin.x: shaft.width / 2
            origin.y: shaft.height / 2
            xScale: root.level ? 1 : 1 + 1.2 * root.blaze
            yScale: root.level ? 1 + 1.2 * root.blaze : 1
        }
    }

    Repeater {
        model: Math.ceil(root.length / Math.max(1, 2 * root.cellSize))

        Art {
            required property int index
            readonly property real along: (2 * index + root.drift % 2) * root.cellSize

            visible: along < root.length
            x: Math.round(root.entry.across * along - width / 2)
            y: Math.round(root.down * along - height / 2)
            width: 2 * Math.round(0.13 * root.cellSize)
            height: width
            smooth: false
            markup: Lights.badgeOf(root.entry.colour, "white", root.glow)
        }
    }

    // Where it strikes something.
    Art {
        x: root.entry.across * root.length - width / 2
        y: root.down * root.length - height / 2
        width: 2 * Math.round(0.36 * root.cellSize)
        height: width
        smooth: false
        name: "photon/pieces/flare"
        light: Qt.lighter(root.glow, 1.3)
    }
}
