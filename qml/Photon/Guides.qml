import QtQuick
import Numberyard.Ui

// The lines that a level's rule draws on the bench: a grid with axes, or the lines or centre of a symmetry.
Art {
    required property string rule
    required property int columns
    // The coordinate of the left column, and of the bottom row.
    required property int least

    function grid(): string {
        const origin = Qt.point(0.5 - least, columns - 0.5 + least);
        let lines = "";
        for (let line = 0.5; line < columns; ++line)
            lines += `M${line} 0V${columns}M0 ${line}H${columns}`;
        return `<path d="${lines}" stroke="#8f98d8" stroke-opacity=".55" stroke-width=".018"/>
            <path d="M0 ${origin.y}H${columns - 0.05}m-.16 -.12l.16 .12l-.16 .12" stroke="${Lights.across}"/>
            <path d="M${origin.x} ${columns}V.05m-.12 .16l.12 -.16l.12 .16" stroke="${Lights.up}"/>`;
    }

    function folds(): string {
        const half = columns / 2;
        const upright = `M${half} 0V${columns}`;
        const flat = `M0 ${half}H${columns}`;
        if (rule === "half-turn")
            return `<g stroke="${Theme.magenta}" transform="translate(${half} ${half})"><circle r=".07" fill="${Theme.magenta}"/>
                <path d="M-.62 0A.62 .62 0 0 1 .59 -.2m-.2 -.1l.2 .1l.08 -.21M.62 0A.62 .62 0 0 1 -.59 .2m.2 .1l-.2 -.1l-.08 .21" stroke-width=".07"/></g>`;
        const lines = ({
                upright: upright,
                flat: flat,
                cross: upright + flat,
                falling: `M0 0L${columns} ${columns}`,
                rising: `M0 ${columns}L${columns} 0`
            })[rule];
        return `<path d="${lines}" stroke="${Theme.magenta}" stroke-width=".07" stroke-dasharray=".16 .17"/>`;
    }

    height: width
    smooth: false
    markup: rule === "open" || rule === "blind" ? "" : `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns} ${columns}">
        <g fill="none" stroke-width=".05" stroke-linecap="round" stroke-linejoin="round">${rule === "plot" || rule === "quadrants" ? grid() : folds()}</g></svg>`
}
