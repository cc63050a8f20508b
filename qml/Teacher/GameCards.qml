import QtQuick
import Numberyard.Ui

// A row of cards that show the games' worlds.
CardGrid {
    readonly property real across: (width + Theme.gap) / Math.max(1, cards.length) - Theme.gap

    width: parent?.width ?? 0
    height: Math.round(Math.min(23 * Theme.unit, (wordy ? 1.2 : 0.95) * across))
    least: Qt.size(across / Theme.unit - 0.1, height / Theme.unit)
    aspect: 1.5
    wordy: across < 24 * Theme.unit
    checkable: true
    ActionGroup.name: qsTr("Games")
}
