import QtQuick
import Numberyard.Ui

// A further stretch of line, across the meadow. Its top is the top of the rail.
Art {
    required property real zoom
    // In units of the drawings.
    required property real rolled

    name: "race/train/track"
    tiled: true
    smooth: false
    scroll: Theme.onAPixel(rolled * zoom)
    height: Math.round(50 * zoom)
}
