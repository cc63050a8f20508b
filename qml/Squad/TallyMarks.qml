import QtQuick
import Numberyard.Ui

// So many tally marks, in gates of five. They shrink to fit.
Art {
    required property int count

    function drawing(): string {
        const gates = Math.max(1, Math.ceil(count / 5));
        // A gate is 30 wide and 30 high, with its margins.
        let lines = 1;
        while (Math.ceil(gates / lines) * height / lines > 1.25 * width && lines < gates)
            ++lines;
        const across = Math.ceil(gates / lines);
        const size = Math.min(height / lines, width / across, 8 * Theme.unit);
        let path = "";
        for (let mark = 0; mark < count; ++mark) {
            const gate = Math.floor(mark / 5);
            const x = 30 * (gate % across);
            const y = 30 * Math.floor(gate / across);
            path += mark % 5 === 4 ? `M${x + 2} ${y + 21}l24 -12` : `M${x + 5 + 6 * (mark % 5)} ${y + 4}v22`;
        }
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><path transform="translate(0 ${(height - lines * size) / 2}) scale(${size / 30})"
            d="${path}" fill="none" stroke="${Theme.ink}" stroke-width="2.4" stroke-linecap="round"/></svg>`;
    }

    markup: count > 0 && width > 0 && height > 0 ? drawing() : ""
}
