import QtQuick
import Numberyard.Ui

// Rows of standings as one drawing, since hundreds of items would be slow to open. Each has a shape as
// well as a colour: a dot for untried, a cross for wrong, a clock for slow and a tick for fluent.
Art {
    // A string for each row, with a Standing's digit for each mark.
    required property list<string> digits
    required property size cell

    function markAt(standing: int, x: real, y: real): string {
        const reach = 0.24 * Math.min(cell.width, cell.height);
        const gap = Math.max(1, Math.round(0.2 * Theme.unit));
        const fill = [Theme.paper, "#ff9d92", Theme.sun, "#a5e396"][standing];
        const stroke = ["M0 0h.01", "M-.8-.8L.8.8M.8-.8L-.8.8", "M0-.55V0H.45M0-1.15A1.15 1.15 0 1 0 .01-1.15", "M-.9.1L-.3.7L.9-.7"][standing];
        return `<rect x="${x + gap}" y="${y + gap}" width="${cell.width - 2 * gap}" height="${cell.height - 2 * gap}" rx="${0.7 * reach}" fill="${fill}"/><path transform="translate(${x + cell.width / 2} ${y + cell.height / 2}) scale(${reach})" d="${stroke}" stroke="${Theme.ink}"/>`;
    }

    width: (digits[0]?.length ?? 0) * cell.width
    height: digits.length * cell.height
    markup: {
        let marks = "";
        for (let row = 0; row < digits.length; ++row) {
            const line = digits[row];
            for (let column = 0; column < line.length; ++column)
                marks += markAt(Number(line[column]), Theme.sideways(column * cell.width, cell.width, line.length * cell.width), row * cell.height);
        }
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${Math.max(1, width)} ${Math.max(1, height)}"><g fill="none" stroke-width=".36" stroke-linecap="round" stroke-linejoin="round">${marks}</g></svg>`;
    }
}
