pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The end of a class game: a medal, and the faces of those who won it together.
Item {
    id: root

    required property CrewModel crew
    required property list<int> champions

    readonly property int count: Math.max(1, Math.min(crew.riderCount, champions.length * crew.largestTeam))
    readonly property real room: width - medal.width
    readonly property int rows: Math.ceil(Math.sqrt(count * height / room))
    readonly property int side: Math.min(14 * Theme.unit, height / rows, room / Math.ceil(count / rows))

    Medal {
        id: medal

        width: Math.round(1.1 * height)
        height: root.height
        medal: "gold"
    }

    Grid {
        x: Math.round(medal.width + (root.room - width) / 2)
        y: Math.round((root.height - height) / 2)
        columns: Math.ceil(root.count / root.rows)

        Repeater {
            model: root.crew.riders

            Art {
                required property raceRider entry

                visible: root.champions.includes(entry.team)
                name: visible ? entry.picture : ""
                width: root.side
                height: width
            }
        }
    }
}
