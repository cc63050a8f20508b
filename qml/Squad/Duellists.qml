import QtQuick
import Numberyard.Squad.Model

// The two who met in a duel, face to face.
Row {
    id: root

    required property encounterCard card

    Pose {
        width: root.height
        side: "red"
        pose: root.card.mine
    }

    Pose {
        width: root.height
        side: "blue"
        pose: root.card.theirs
    }
}
