import QtQuick
import Numberyard.Ui

// A bead, drawn for its exact size so that its outline keeps one weight.
Art {
    // "diamond", "round" or "square".
    property string shape: "diamond"
    property color color: Beads.boxwood
    readonly property list<string> parts: paths()

    // The outline, the shaded underside, and the glint, in a box of 100 x 100.
    function paths(): list<string> {
        if (shape === "round") {
            return [`M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z`, `M0 50C15 84 85 84 100 50A50 50 0 0 1 0 50Z`, `M17 35Q24 20 40 16`];
        }
        if (shape === "square") {
            const foot = `L100 80Q100 100 87 100L13 100Q0 100 0 80Z`;
            return [`M0 20Q0 0 13 0L87 0Q100 0 100 20${foot}`, `M0 60Q0 76 13 76L87 76Q100 76 100 60${foot}`, `M11 36Q10 17 24 17L34 17`];
        }
        const lower = `Q100.5 53 98 56L68 96Q65 100 60 100L40 100Q35 100 32 96L2 56Q-0.5 53 0 50Z`;
        return [`M0 50Q-0.5 47 2 44L32 4Q35 0 40 0L60 0Q65 0 68 4L98 44Q100.5 47 100 50${lower}`, `M0 50Q50 66 100 50${lower}`, `M22 38L38 16L47 16`];
    }

    function drawing(): string {
        const line = Math.min(Theme.outline, 0.07 * height);
        const ratio = Screen.devicePixelRatio;
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-line / 2 - 1} ${-line / 2} ${width} ${height}">
            <linearGradient id="lit" x1="0" y1="0" x2="0" y2="1">
                <stop offset="0" stop-color="${Qt.tint(color, "#47ffffff")}"/><stop offset=".6" stop-color="${color}"/>
            </linearGradient>
            <g transform="scale(${(width - line - 2) / 100} ${(height - line) / 100})">
            <path d="${parts[0]}" fill="url(#lit)"/>
            <path d="${parts[1]}" fill="${Qt.tint(color, "#33501414")}"/>
            <g fill="none" stroke-linecap="round" stroke-linejoin="round">
                <path d="${parts[2]}" stroke="#fff" stroke-opacity=".75" stroke-width="${0.075 * height * ratio}" vector-effect="non-scaling-stroke"/>
                <path d="${parts[0]}" stroke="${Theme.ink}" stroke-width="${line * ratio}" vector-effect="non-scaling-stroke"/>
            </g></g></svg>`;
    }

    markup: width > 2 && height > 0 ? drawing() : ""
}
