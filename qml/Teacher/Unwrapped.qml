import QtQuick

// Measures a Text on one line. Its own implicitWidth changes a little as it wraps, so cannot set its width.
TextMetrics {
    required property Text target
    readonly property int length: Math.ceil(advanceWidth) + 1

    font: target.font
    text: target.text
}
