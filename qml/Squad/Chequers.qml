import QtQuick
import Numberyard.Ui

// The mown squares, inside a low hedge and a chalk line.
Art {
    required property int columns
    required property int rows
    required property int cell
    required property int rim

    function drawing(): string {
        let squares = "";
        for (let index = 0; index < columns * rows; ++index) {
            const left = rim + index % columns * cell;
            const top = rim + Math.floor(index / columns) * cell;
            if ((index % columns + Math.floor(index / columns)) % 2 === 1)
                squares += `<rect x="${left}" y="${top}" width="${cell}" height="${cell}" fill="${Tokens.darkLawn}"/>`;
            if (index % 3 === 1)
                squares += `<path transform="translate(${left + (0.2 + index % 5 * 0.15) * cell} ${top + (0.85 - index % 4 * 0.17) * cell}) scale(${cell / 100})" d="M-6 0l-2-7M0 0v-10M6 0l3-7" stroke="${Tokens.hedge}" stroke-opacity="0.3" stroke-width="2.5" stroke-linecap="round"/>`;
        }
        const line = Theme.outline;
        const field = `x="${rim}" y="${rim}" width="${columns * cell}" height="${rows * cell}"`;
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
            <rect x="${line / 2}" y="${line / 2}" width="${width - line}" height="${height - line}" rx="${1.4 * rim}" fill="${Tokens.hedge}" stroke="${Theme.ink}" stroke-width="${line}"/>
            <rect ${field} fill="${Tokens.lightLawn}"/>${squares}
            <rect ${field} rx="${line}" fill="none" stroke="${Tokens.chalk}" stroke-width="${1.3 * line}"/>
            <path d="M${rim} ${height / 2}H${width - rim}" stroke="${Tokens.chalk}" stroke-opacity="0.55" stroke-width="${line}" stroke-dasharray="${cell / 8} ${cell / 8}"/></svg>`;
    }

    width: columns * cell + 2 * rim
    height: rows * cell + 2 * rim
    markup: drawing()
    smooth: false
}
