import QtQuick
import Numberyard.Art

// One line's share of the lock's ring: a riveted bar while it is locked, and a lit tube with a gem once open.
Art {
    required property int index
    required property int count
    required property bool open
    required property string level
    required property bool lively

    // The drawing is 460 wide, and the ring's radius is 194.
    function at(share: real): string {
        const gap = 0.115;
        const angle = 2 * Math.PI * index / count + gap + share * (2 * Math.PI / count - 2 * gap);
        return `${230 + 194 * Math.sin(angle)} ${230 - 194 * Math.cos(angle)}`;
    }

    function bar(ink: color, breadth: real, extra: string): string {
        return `<path d="M${at(0)}A194 194 0 0 1 ${at(0.5)}A194 194 0 0 1 ${at(1)}" fill="none" stroke="${ink}" stroke-width="${breadth}" ${extra}/>`;
    }

    function locked(): string {
        const ink = Phosphor.lockedIn(level);
        const rivets = Math.max(2, Math.round(16 / count));
        let drawing = bar(Qt.darker(ink, 2.4), 28, 'stroke-linecap="square"') + bar(ink, 19, 'stroke-linecap="square"');
        for (let rivet = 0; rivet <= rivets; ++rivet)
            drawing += `<circle transform="translate(${at(rivet / rivets)})" r="5" fill="#c9d1d6" stroke="#10161a" stroke-width="2.5"/>`;
        return drawing;
    }

    function lit(): string {
        const ink = Phosphor.openIn(level);
        const round = 'stroke-linecap="round"';
        return [64, 50, 36].map(breadth => bar(ink, breadth, round + ' stroke-opacity="0.14"')).join("") + bar(ink, 19, round) + bar("white", 6, round) + `<path transform="translate(${at(0.5)})" d="M0-24L8-8 24 0 8 8 0 24-8 8-24 0-8-8Z" fill="white" stroke="${ink}" stroke-width="4" stroke-linejoin="round"/>`;
    }

    objectName: open ? "open-segment" : "locked-segment"
    markup: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 460 460">${open ? lit() : locked()}</svg>`
    wash: flash.running ? "white" : "transparent"
    onOpenChanged: {
        if (open && lively)
            flash.restart();
    }

    Timer {
        id: flash

        interval: 150
    }
}
