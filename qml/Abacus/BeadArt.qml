import QtQuick
import Numberyard.Ui

// A bead, drawn for its exact size so that its outline keeps one weight.
Art {
    id: root

    // "diamond", "round" or "square".
    property string shape: "diamond"
    property color color: Beads.boxwood

    // The outline, the shaded underside, and the glint.
    function paths(w: real, h: real): list<string> {
        const at = (across, down) => `${(across * w).toFixed(1)} ${(down * h).toFixed(1)}`;
        if (shape === "round") {
            return [`M${at(0, 0.5)}A${at(0.5, 0.5)} 0 0 1 ${at(1, 0.5)}A${at(0.5, 0.5)} 0 0 1 ${at(0, 0.5)}Z`, `M${at(0, 0.5)}C${at(0.15, 0.84)} ${at(0.85, 0.84)} ${at(1, 0.5)}A${at(0.5, 0.5)} 0 0 1 ${at(0, 0.5)}Z`, `M${at(0.17, 0.35)}Q${at(0.24, 0.2)} ${at(0.4, 0.16)}`];
        }
        if (shape === "square") {
            const foot = `L${at(1, 0.8)}Q${at(1, 1)} ${at(0.87, 1)}L${at(0.13, 1)}Q${at(0, 1)} ${at(0, 0.8)}Z`;
            return [`M${at(0, 0.2)}Q${at(0, 0)} ${at(0.13, 0)}L${at(0.87, 0)}Q${at(1, 0)} ${at(1, 0.2)}${foot}`, `M${at(0, 0.6)}Q${at(0, 0.76)} ${at(0.13, 0.76)}L${at(0.87, 0.76)}Q${at(1, 0.76)} ${at(1, 0.6)}${foot}`, `M${at(0.11, 0.36)}Q${at(0.1, 0.17)} ${at(0.24, 0.17)}L${at(0.34, 0.17)}`];
        }
        const lower = `Q${at(1.005, 0.53)} ${at(0.98, 0.56)}L${at(0.68, 0.96)}Q${at(0.65, 1)} ${at(0.6, 1)}L${at(0.4, 1)}Q${at(0.35, 1)} ${at(0.32, 0.96)}L${at(0.02, 0.56)}Q${at(-0.005, 0.53)} ${at(0, 0.5)}Z`;
        return [`M${at(0, 0.5)}Q${at(-0.005, 0.47)} ${at(0.02, 0.44)}L${at(0.32, 0.04)}Q${at(0.35, 0)} ${at(0.4, 0)}L${at(0.6, 0)}Q${at(0.65, 0)} ${at(0.68, 0.04)}L${at(0.98, 0.44)}Q${at(1.005, 0.47)} ${at(1, 0.5)}${lower}`, `M${at(0, 0.5)}Q${at(0.5, 0.66)} ${at(1, 0.5)}${lower}`, `M${at(0.22, 0.38)}L${at(0.38, 0.16)}L${at(0.47, 0.16)}`];
    }

    function drawing(): string {
        const line = Math.min(Theme.outline, 0.07 * height);
        const parts = paths(width - line - 2, height - line);
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-line / 2 - 1} ${-line / 2} ${width} ${height}">
            <linearGradient id="lit" x1="0" y1="0" x2="0" y2="1">
                <stop offset="0" stop-color="${Qt.tint(color, "#47ffffff")}"/><stop offset=".6" stop-color="${color}"/>
            </linearGradient>
            <path d="${parts[0]}" fill="url(#lit)"/>
            <path d="${parts[1]}" fill="${Qt.tint(color, "#33501414")}"/>
            <g fill="none" stroke-linecap="round" stroke-linejoin="round">
                <path d="${parts[2]}" stroke="#fff" stroke-opacity=".75" stroke-width="${0.075 * height}"/>
                <path d="${parts[0]}" stroke="${Theme.ink}" stroke-width="${line}"/>
            </g></svg>`;
    }

    markup: drawing()
}
