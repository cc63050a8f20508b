import QtQuick

// Measures a Text on one line. Its own implicitWidth changes a little as it wraps, so cannot set its width,
// and TextMetrics finds some Hindi words a fifth too short.
Text {
    required property Text target
    readonly property int length: Math.ceil(implicitWidth) + 1

    visible: false
    font: target.font
    text: target.text
    textFormat: Text.PlainText
}
