import QtQuick
import Numberyard.Ui

// The arrow that says "this is you".
Art {
    // The point that it rests above.
    required property point tip

    name: "race/cast/pointer"
    x: Theme.onAPixel(tip.x - width / 2)
    y: Theme.onAPixel(tip.y - height)
    width: Math.round(4.2 * Theme.unit)
    height: width
}
