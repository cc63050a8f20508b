import QtQuick
import Numberyard.Ui

// Everything on a soroban that does not move: the lacquered frame, its brass, the bamboo and the bar.
Art {
    required property int rods
    required property int rim
    // In pixels from the top.
    required property real barTop
    required property real barHeight
    required property bool unitDots

    readonly property real pitch: (width - 2 * rim) / rods

    function bamboo(place: int): string {
        const thick = 0.3 * rim;
        const left = width - rim - (place + 0.5) * pitch - thick / 2;
        let joints = "";
        for (let y = rim * (1.6 + place * 0.73 % 1.5); y < height - rim; y += 2.7 * rim)
            joints += `M${left} ${y}h${thick}`;
        return `<rect x="${left + 0.7 * thick}" y="${rim}" width="${thick}" height="${height - 2 * rim}" fill="#eddcb8"/>
            <rect x="${left}" y="${rim}" width="${thick}" height="${height - 2 * rim}" fill="#d9b56a" stroke="#8a6430" stroke-width="${0.14 * thick}"/>
            <path d="M${left + 0.33 * thick} ${rim}V${height - rim}" stroke="#f5e2a6" stroke-width="${0.24 * thick}"/>
            <path d="${joints}" stroke="#8a6430" stroke-width="${0.2 * thick}" stroke-linecap="round"/>`;
    }

    function unitDot(place: int): string {
        return `<circle cx="${width - rim - (place + 0.5) * pitch}" cy="${barTop + barHeight / 2}" r="${0.2 * barHeight}" fill="#fffdf8"/>`;
    }

    function corner(turn: string, line: real): string {
        const reach = Math.min(1.9 * rim, 0.36 * width);
        const edge = line / 2;
        return `<g transform="${turn}">
            <path d="M${edge} ${reach}V${0.7 * rim}Q${edge} ${edge} ${0.7 * rim} ${edge}H${reach}Q${reach + 0.35 * rim} ${rim / 2} ${reach} ${rim}H${rim}V${reach}Q${rim / 2} ${reach + 0.35 * rim} ${edge} ${reach}Z"
                fill="${Theme.brass}" stroke="${Theme.ink}" stroke-width="${line}" stroke-linejoin="round"/>
            <path d="M${0.27 * rim} ${1.1 * rim}V${0.72 * rim}Q${0.27 * rim} ${0.27 * rim} ${0.72 * rim} ${0.27 * rim}H${1.1 * rim}" fill="none" stroke="#fbe29a" stroke-width="${0.12 * rim}" stroke-linecap="round"/>
            <g fill="#8a5a14"><circle cx="${reach - 0.25 * rim}" cy="${rim / 2}" r="${0.11 * rim}"/><circle cx="${rim / 2}" cy="${reach - 0.25 * rim}" r="${0.11 * rim}"/></g></g>`;
    }

    function drawing(): string {
        const line = Math.min(Theme.outline, 0.14 * rim);
        const inner = width - 2 * rim;
        let behind = "";
        let dots = "";
        for (let place = 0; place < rods; ++place) {
            behind += bamboo(place);
            dots += unitDots && place % 3 === 0 ? unitDot(place) : "";
        }
        const corners = ["", `matrix(-1 0 0 1 ${width} 0)`, `matrix(1 0 0 -1 0 ${height})`, `matrix(-1 0 0 -1 ${width} ${height})`];
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
            <linearGradient id="lacquer" x1="0" y1="0" x2="0" y2="1"><stop offset="0" stop-color="#8c3430"/><stop offset="1" stop-color="#571a1e"/></linearGradient>
            <rect x="${line / 2}" y="${line / 2}" width="${width - line}" height="${height - line}" rx="${0.7 * rim}" fill="url(#lacquer)" stroke="${Theme.ink}" stroke-width="${line}"/>
            <rect x="${0.72 * rim}" y="${0.72 * rim}" width="${width - 1.44 * rim}" height="${height - 1.44 * rim}" fill="none" stroke="${Theme.brass}" stroke-opacity=".7" stroke-width="${0.05 * rim}"/>
            <path d="M${2.7 * rim} ${0.36 * rim}h${Math.max(0, 0.3 * inner - rim)}m${0.5 * rim} 0h${0.04 * inner}M${0.36 * rim} ${2.7 * rim}v${0.3 * height}m0 ${0.5 * rim}v${0.04 * height}M${2.7 * rim} ${height - 0.5 * rim}h${Math.max(0, 0.15 * inner - rim)}"
                stroke="#fff" stroke-opacity=".3" stroke-width="${0.15 * rim}" stroke-linecap="round"/>
            <rect x="${rim}" y="${rim}" width="${inner}" height="${height - 2 * rim}" fill="${Beads.backing}"/>
            <path d="M${rim} ${rim}h${inner}v${0.35 * rim}H${1.25 * rim}V${barTop + barHeight}H${width - rim}v${0.35 * rim}H${1.25 * rim}V${height - rim}H${rim}Z" fill="#eddcb8"/>
            ${behind}
            <rect x="${rim}" y="${barTop}" width="${inner}" height="${barHeight}" fill="#571a1e"/>
            <rect x="${rim}" y="${barTop}" width="${inner}" height="${0.34 * barHeight}" fill="#8c3430"/>
            <path d="M${rim} ${rim}h${inner}V${height - rim}H${rim}ZM${rim} ${barTop}h${inner}m0 ${barHeight}H${rim}" fill="none" stroke="${Theme.ink}" stroke-width="${line}" stroke-linejoin="round"/>
            ${dots}${corners.map(turn => corner(turn, line)).join("")}</svg>`;
    }

    markup: drawing()
    smooth: false
}
