pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Ui

// The words of a question, or of a tip.
Label {
    visible: text !== ""
    size: Math.min(5, 0.66 * height / Theme.unit)
    fitted: true
    horizontalAlignment: Text.AlignHCenter
    Accessible.ignored: true
}
