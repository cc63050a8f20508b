import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// Hides the clock. The time bonus is still given.
Toggle {
    required property RecordsModel records

    objectName: "showClock"
    glyph: "clock"
    label: qsTr("Show the clock")
    on: records.clock
    onTapped: records.clock = !on
}
