import QtQuick
import Numberyard.Ui

// A drawing placed in the train's own measure, on whole pixels so that it stays sharp and cheap.
Art {
    // Pixels to one unit of the drawings.
    required property real zoom
    property rect box

    x: Math.round(box.x * zoom)
    y: Math.round(box.y * zoom)
    width: Math.round(box.width * zoom)
    height: Math.round(box.height * zoom)
}
