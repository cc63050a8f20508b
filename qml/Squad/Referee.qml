import QtQuick
import Numberyard.Ui

// The referee and what he says: the words above him in a tall space, and beside him in a wide one.
Item {
    id: root

    required property string pose
    required property string text
    // Set apart, under the rest.
    required property string warning

    readonly property bool beside: width > 1.5 * height

    Art {
        id: figure

        objectName: "referee"
        name: "squad/referee/" + root.pose
        mirrored: !root.beside && !Theme.flipped
        x: root.beside ? 0 : Math.round((root.width - width) / 2)
        y: root.beside ? root.height - height : bubble.height + Theme.gap
        height: Math.max(1, Math.min(Math.round(34 * Theme.unit), root.beside ? root.height : root.height - y))
        width: Math.round(0.8 * height)
    }

    Bubble {
        id: bubble

        speakerBelow: !root.beside
        x: root.beside ? figure.width + Theme.margin : 0
        width: root.width - x
        height: root.beside ? root.height : Math.min(Math.round(0.6 * root.height), Math.round((root.warning === "" && root.text.length < 60 ? 20 : 29) * Theme.unit))

        Label {
            id: words

            objectName: "prompt"
            x: Theme.gap
            y: Math.round(Theme.unit)
            width: bubble.width - 2 * x
            height: Math.round((root.warning === "" ? 1 : 0.45) * (bubble.height - 2 * y))
            text: root.text
            size: 3.7
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }

        Countdown {
            x: Math.round(Theme.unit)
            y: words.y + words.height
            width: bubble.width - 2 * x
            height: bubble.height - y - x
            text: root.warning
        }
    }
}
