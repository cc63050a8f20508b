pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// A lamp for each question of a trip, lit as it is answered.
Panel {
    id: root

    required property RaceModel race
    readonly property list<bool> marks: race.trip.marks
    readonly property real pitch: Math.min(6 * Theme.unit, (width - height) / Math.max(1, race.goal))

    objectName: "lamps"
    height: Math.round(7 * Theme.unit)
    radius: height / 2
    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("Question %1 of %2").arg(Math.min(race.goal, marks.length + 1)).arg(race.goal)

    Repeater {
        model: root.race.goal

        Badge {
            required property int index
            readonly property bool lit: index < root.marks.length

            x: Math.round(Theme.sideways(root.width / 2 + (index + 0.5 - root.race.goal / 2) * root.pitch - width / 2, width, root.width))
            y: Math.round((root.height - height) / 2)
            size: 0.84 * root.pitch / Theme.unit
            color: !lit ? Theme.sand : root.marks[index] ? Theme.leaf : Qt.lighter(Theme.coral, 1.25)
            glyph: !lit || size < 3 ? "" : root.marks[index] ? "check" : "cross"
        }
    }
}
