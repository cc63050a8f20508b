import QtQuick
import Numberyard.Ui

// The optics bench itself: a brass rim, and dark plates with a screw hole in each.
Art {
    required property int columns
    required property int rim

    function drawing(): string {
        const cell = (width - 2 * rim) / columns;
        const line = Theme.outline;
        let plates = "";
        let rivets = "";
        for (let index = 0; index < columns * columns; ++index) {
            const column = index % columns;
            const row = Math.floor(index / columns);
            const left = rim + column * cell;
            const top = rim + row * cell;
            plates += `<rect x="${left + 0.03 * cell}" y="${top + 0.03 * cell}" width="${0.94 * cell}" height="${0.94 * cell}" rx="${0.12 * cell}" fill="${(column + row) % 2 ? Lights.bench : "#252b58"}"/>
                <circle cx="${left + cell / 2}" cy="${top + cell / 2}" r="${0.035 * cell}" fill="#434b86"/>`;
        }
        for (let index = 0; index < columns; ++index) {
            const along = rim + (index + 0.5) * cell;
            for (const edge of [rim / 2, width - rim / 2])
                rivets += `<circle cx="${along}" cy="${edge}" r="${0.15 * rim}"/><circle cx="${edge}" cy="${along}" r="${0.15 * rim}"/>`;
        }
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
            <linearGradient id="brass" x1="0" y1="0" x2="1" y2="1"><stop offset="0" stop-color="#f6cd6a"/><stop offset=".5" stop-color="#dda53a"/><stop offset="1" stop-color="#b67c22"/></linearGradient>
            <rect x="${line / 2}" y="${line / 2}" width="${width - line}" height="${height - line}" rx="${1.3 * rim}" fill="url(#brass)" stroke="#0d0f24" stroke-width="${line}"/>
            <rect x="${rim - line / 2}" y="${rim - line / 2}" width="${width - 2 * rim + line}" height="${height - 2 * rim + line}" rx="${0.4 * rim}" fill="#12152f" stroke="#0d0f24" stroke-width="${line}"/>
            <g fill="#7d5210">${rivets}</g>${plates}</svg>`;
    }

    markup: width === height && width > 0 ? drawing() : ""
    smooth: false
}
