import QtQuick
import Numberyard.Squad.Model

// The two who met in a duel, face to face.
Row {
    id: root

    required property encounterCard card
    // Blue is as it looked when the choice was made.
    property bool secret: false

    Pose {
        width: root.height
        side: "red"
        pose: root.card.mine
    }

    Pose {
        width: root.height
        side: "blue"
        pose: root.secret ? "hidden" : root.card.theirs
    }
}
