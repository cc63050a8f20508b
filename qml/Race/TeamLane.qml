import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// One pupil's column: their name over their question, and their pad on a tray of the same colour.
Item {
    id: root

    required property LaneModel lane
    required property color tone
    required property string title
    required property real cardHeight
    required property real padHeight
    required property bool timed
    // It is another lane's turn.
    required property bool resting
    required property bool running

    readonly property real rim: Math.round(0.6 * Theme.unit)

    Panel {
        id: head

        width: root.width
        // A correction borrows its room from the world.
        height: card.explaining ? Math.max(root.cardHeight, Math.min(root.height - root.padHeight - 2 * Theme.gap, Math.round(50 * Theme.unit))) : root.cardHeight
        radius: Math.round(1.6 * Theme.corner) + root.rim
        color: root.tone

        Art {
            id: face

            name: root.lane.player.picture
            x: Math.round((head.width - width - Theme.unit - pupilName.width) / 2)
            y: root.rim
            width: Math.round(5.6 * Theme.unit)
            height: width
        }

        Label {
            id: pupilName

            objectName: "laneName"
            x: face.x + face.width + Math.round(Theme.unit)
            y: face.y
            width: Math.min(Math.ceil(wholeName.advanceWidth) + 2, head.width - face.width - 3.5 * Theme.unit)
            height: face.height
            text: root.lane.player.name
            fontSizeMode: Text.HorizontalFit
            elide: Text.ElideRight
        }

        TextMetrics {
            id: wholeName

            text: pupilName.text
            font: pupilName.font
        }

        // In place of the question, before the start and between turns.
        Art {
            visible: !card.visible
            name: face.name
            anchors.centerIn: card
            width: Math.round(0.8 * card.height)
            height: width
        }

        LaneCard {
            id: card

            // Hidden in a pause, or the pause would be thinking time.
            visible: root.lane.phase !== LaneModel.Waiting && root.running
            x: root.rim
            y: face.y + face.height + Math.round(root.rim / 2)
            width: head.width - 2 * x
            height: head.height - y - root.rim - Theme.lip
            lane: root.lane
            read: false
            timed: root.timed
            calm: Theme.calm || root.lane.player.calm
        }
    }

    Plate {
        x: -Math.round(root.rim / 2)
        y: root.height - root.padHeight - root.rim
        width: root.width - 2 * x
        height: root.padHeight + 2 * root.rim
        radius: Theme.corner
        color: Qt.tint(root.tone, "#99ffffff")
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }

    AnswerPad {
        id: pad

        // A lane that waits has no keys, which shows whose turn it is.
        visible: !root.resting
        x: Math.round(root.rim / 2)
        y: Math.round(root.height - (root.padHeight + height) / 2)
        width: root.width - 2 * x
        spacing: Math.floor(0.6 * Theme.unit)
        mostHeight: root.padHeight
        lane: root.lane
        owner: root.title + ": "
    }

    Icon {
        visible: root.resting
        anchors.centerIn: pad
        size: 10
        glyph: "eye"
        color: Qt.darker(root.tone, 1.35)
    }
}
