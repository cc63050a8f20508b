import QtQuick
import Numberyard.Abacus
import Numberyard.GameKit
import Numberyard.Soroban.Model
import Numberyard.Ui

// Show me on the board: a number, and then the beads that make it.
Item {
    id: root

    required property BoardGame game
    readonly property NumberBoard showMe: game as NumberBoard

    Room {
        anchors.fill: parent
        horizon: Math.round(0.62 * root.height)
    }

    ShowMeFrame {
        id: frame

        board: root.showMe
        picture: "soroban/cards/show"
        title: qsTr("Everyone sets a number on their soroban.")
        spoken: number.text

        Tutor {
            id: momo

            visible: !Theme.portrait
            x: 2 * Theme.margin
            y: frame.asked.height - height - (frame.spread ? 0 : 2 * Theme.margin)
            height: Math.round(Math.min(0.24 * frame.asked.width, 0.9 * frame.asked.height))
            pose: frame.explaining ? "cheer" : frame.spread ? "think" : "point"
        }

        Label {
            id: number

            objectName: "askedNumber"
            x: Theme.portrait ? Theme.margin : momo.x + momo.width
            width: beads.x - x - Theme.margin
            height: frame.asked.height
            text: root.showMe.number
            size: Math.min(40, 0.7 * height / Theme.unit) / Theme.textScale
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        // It is clear until the class has answered.
        Abacus {
            id: beads

            x: Math.round(0.78 * frame.asked.width - width / 2)
            y: Math.round((frame.asked.height - height + Theme.gap) / 2)
            roomWidth: 0.38 * frame.asked.width
            roomHeight: frame.asked.height - (frame.spread ? 1 : 6) * Theme.gap
            rods: root.showMe.rods
            value: frame.explaining ? root.showMe.number : 0
            numerals: frame.explaining
        }
    }
}
