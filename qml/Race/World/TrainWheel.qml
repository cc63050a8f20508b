import QtQuick

// A wheel that rolls on the rail without slipping.
TrainPart {
    // Where the axle is, and how far it has come, in units of the drawings.
    required property real axle
    required property real rolled
    property real radius: 30

    name: "race/train/wheel"
    box: Qt.rect(axle - radius - 2, 358 - 2 * radius, 2 * radius + 4, 2 * radius + 4)
    rotation: rolled / radius * 180 / Math.PI % 360
}
