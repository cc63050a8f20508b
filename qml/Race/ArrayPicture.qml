import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// Counters in rows. A product's change colour after five rows, a double is one row twice, and a half is
// one of two equal shares.
Item {
    id: root

    required property int rows
    required property int columns
    // LaneModel.Array, Double or Half.
    required property int kind

    readonly property bool product: kind === LaneModel.Array
    readonly property real textHeight: Math.round(Math.min(0.22 * height, 0.1 * width))
    // A product has its two numbers beside it and above it.
    readonly property real cell: Math.max(0, Math.min(0.42 * height, (height - (product ? textHeight : 0)) / rows, (width - 3 * textHeight) / columns))

    function drawing(): string {
        let shapes = kind === LaneModel.Half ? `<rect x="0.3" y="0.3" width="${10 * columns - 0.6}" height="9.4" rx="4.7" fill="${Theme.sun}" stroke-width="0.6"/>` : "";
        for (let row = 0; row < rows; ++row) {
            const second = product ? row % 10 >= 5 : kind === LaneModel.Double && row > 0;
            for (let column = 0; column < columns; ++column)
                shapes += `<circle cx="${10 * column + 5}" cy="${10 * row + 5}" r="3.6" fill="${second ? Theme.sky : Theme.orange}"/>`;
        }
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${10 * Math.max(1, columns)} ${10 * Math.max(1, rows)}"><g stroke="${Theme.ink}" stroke-width="0.8">${shapes}</g></svg>`;
    }

    objectName: "arrayPicture"

    Art {
        id: counters

        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height + (root.product ? root.textHeight : 0)) / 2)
        width: Math.round(root.columns * root.cell)
        height: Math.round(root.rows * root.cell)
        markup: root.drawing()
    }

    Label {
        visible: root.product
        anchors.horizontalCenter: counters.horizontalCenter
        anchors.bottom: counters.top
        height: root.textHeight
        text: root.columns
        size: root.textHeight / Theme.unit / Theme.textScale
    }

    Label {
        x: counters.x - width - Math.round(0.3 * root.textHeight)
        y: counters.y
        height: root.product ? counters.height : root.cell
        text: root.product ? root.rows : root.columns
        size: root.textHeight / Theme.unit / Theme.textScale
    }

    Label {
        visible: !root.product
        x: counters.x - width - Math.round(0.3 * root.textHeight)
        y: counters.y + root.cell
        height: root.cell
        text: root.columns
        size: root.textHeight / Theme.unit / Theme.textScale
    }
}
