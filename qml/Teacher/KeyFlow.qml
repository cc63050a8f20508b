import QtQuick
import Numberyard.Ui

// Keys along the line of reading, which run on to further lines.
Flow {
    // On one line.
    readonly property real wanted: {
        let sum = -spacing;
        for (let place = 0; place < children.length; ++place) {
            if (children[place].visible && children[place].width > 0)
                sum += children[place].width + spacing;
        }
        return Math.max(0, sum);
    }

    spacing: Math.round(0.35 * Desk.em)
    layoutDirection: Theme.direction
}
