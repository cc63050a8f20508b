import QtQuick
import Numberyard.Ui

// The road of a Course, with its kerbs, start line and infield.
Item {
    id: root

    required property Course course
    // The width to keep clear for the lap counters.
    required property real clearing

    readonly property real band: course.band
    readonly property real innerHeight: Math.max(0, 2 * course.radius - band)
    readonly property real innerWidth: course.straight + innerHeight
    // A deep infield has its gardens above and below the counters; a shallow one, on either side.
    readonly property bool deep: innerHeight > 26 * Theme.unit
    readonly property real flank: Math.max(0, (innerWidth - clearing) / 2 - band * 0.12)
    readonly property real gardenAspect: 3
    readonly property real gardenHeight: deep ? innerHeight * 0.33 : Math.min(innerHeight * 0.92, flank * 0.95 / gardenAspect)
    readonly property real gardenOffset: (clearing + flank) / 2

    // A line round the circuit. `dashes` is how many to fit into it; 0 draws it solid.
    function loop(outwards: real, thickness: real, colour: string, dashes: int): string {
        const radius = Math.max(1, course.radius + outwards);
        const straight = course.straight;
        const dash = (straight + Math.PI * radius) / Math.max(1, dashes);
        const bend = `a${radius} ${radius} 0 0 1 0 `;
        const path = `M${-straight / 2} ${-radius}h${straight}${bend}${2 * radius}h${-straight}${bend}${-2 * radius}Z`;
        const pattern = dashes > 0 ? `stroke-dasharray="${dash} ${dash}"` : "";
        return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${thickness}" ${pattern}/>`;
    }

    function dashesAt(outwards: real, length: real): int {
        return Math.round((course.straight + Math.PI * (course.radius + outwards)) / length);
    }

    function kerb(outwards: real): string {
        return loop(outwards, band * 0.08, Theme.card, 0) + loop(outwards, band * 0.08, Theme.coral, dashesAt(outwards, band * 0.22));
    }

    function drawing(across: real, down: real): string {
        if (band < 1)
            return "";
        const verge = loop(0, band * 1.12, "#7cc45a", 0);
        const lawn = loop(-course.radius / 2, course.radius, "#a0dd74", 0);
        const tarmac = loop(0, band * 0.9, "#9498b4", 0) + loop(0, band * 0.74, "#a4a8c2", 0);
        const middle = loop(0, band * 0.03, "#eceef8", dashesAt(0, band * 0.3));
        const view = `${-across / 2} ${-down / 2} ${across} ${down}`;
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}">${lawn}${verge}${tarmac}${middle}${kerb(band * 0.46)}${kerb(-band * 0.46)}</svg>`;
    }

    // Scenery placed by its centre.
    component Prop: Art {
        required property real across
        required property real down
        // Width over height.
        property real aspect: 1

        x: Math.round(across - width / 2)
        y: Math.round(down - height / 2)
        width: Math.round(height * aspect)
    }

    x: Math.round(course.centre.x)
    y: Math.round(course.centre.y)

    Prop {
        across: 0
        down: 0
        width: Math.ceil(root.innerWidth + 2.2 * root.band)
        height: Math.ceil(root.innerHeight + 2.2 * root.band)
        markup: root.drawing(width, height)
    }

    Prop {
        name: "race/circuit/line"
        across: 0
        down: -root.course.radius
        aspect: 0.3
        height: Math.round(root.band * 0.84)
    }

    Prop {
        name: "race/circuit/pond"
        across: root.deep ? 0 : -root.gardenOffset
        down: root.deep ? root.innerHeight * 0.28 : 0
        aspect: root.gardenAspect
        height: Math.round(root.gardenHeight)
    }

    Prop {
        name: "race/circuit/grove"
        across: root.deep ? 0 : root.gardenOffset
        down: root.deep ? -root.innerHeight * 0.29 : -root.innerHeight * 0.03
        aspect: root.gardenAspect
        height: Math.round(root.gardenHeight)
    }
}
