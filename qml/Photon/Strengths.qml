pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// What is written on the light: its strength where that is new, and the angle through which it has been turned.
Repeater {
    id: root

    required property int cellSize
    required property int columns

    Item {
        id: mark

        required property beamView entry

        // In degrees clockwise from the right.
        readonly property real heading: Math.atan2(entry.down, entry.across) * 180 / Math.PI

        // The way that it was going is dashed, and an arc leads from there to the beam.
        function arc(): string {
            const at = (degrees, radius) => `${radius * Math.cos(degrees * Math.PI / 180)} ${radius * Math.sin(degrees * Math.PI / 180)}`;
            const before = heading - entry.turn;
            return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200"><g fill="none" stroke="${Theme.orange}" stroke-width="4">
                <path d="M0 0L${at(before, 76)}A76 76 0 0 ${entry.turn > 0 ? 1 : 0} ${at(heading, 76)}Z" fill="${Theme.orange}" fill-opacity=".3" stroke="none"/>
                <path d="M${at(before, 76)}A76 76 0 0 ${entry.turn > 0 ? 1 : 0} ${at(heading, 76)}"/>
                <path d="M${at(before, 48)}L${at(before, 98)}" stroke-dasharray="8 6"/></g></svg>`;
        }

        x: Math.round((entry.cell % root.columns + 0.5) * root.cellSize)
        y: Math.round((Math.floor(entry.cell / root.columns) + 0.5) * root.cellSize)
        z: entry.turn === 0 ? 4 : 1

        Art {
            x: -root.cellSize
            y: x
            width: 2 * root.cellSize
            height: width
            markup: mark.entry.turn === 0 ? "" : mark.arc()
        }

        Plate {
            readonly property real along: (mark.entry.crowded ? 0.5 : 0.74) * root.cellSize
            readonly property real aside: mark.entry.crowded && mark.entry.across * mark.entry.down === 0 ? 0.33 * root.cellSize : 0

            objectName: "strength"
            visible: mark.entry.label !== ""
            x: Math.round(mark.entry.across * along + mark.entry.down * aside - width / 2)
            y: Math.round(mark.entry.down * along - mark.entry.across * aside - height / 2)
            width: Math.max(numeral.stacked ? 0 : height, Math.round(numeral.width + 0.14 * root.cellSize))
            height: Math.round(numeral.height + 0.09 * root.cellSize)
            radius: Math.min(width, height) / 2
            color: Lights.outline
            edgeColor: Theme.sun
            edgeWidth: Math.max(1, Math.round(0.02 * root.cellSize))

            Numeral {
                id: numeral

                anchors.centerIn: parent
                text: mark.entry.label
                side: (stacked ? 0.46 : 0.31 * Math.max(1, text.length / 2.4)) * root.cellSize
                color: "white"
            }
        }
    }
}
