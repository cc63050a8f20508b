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

        Label {
            id: number

            objectName: "askedNumber"
            x: Theme.margin
            width: Math.round((frame.explaining ? 0.5 : 1) * frame.asked.width) - 2 * x
            height: frame.asked.height
            text: root.showMe.number
            size: Math.min(30, 0.55 * height / Theme.unit) / Theme.textScale
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        Abacus {
            visible: frame.explaining
            x: Math.round(0.72 * frame.asked.width - width / 2)
            y: Math.round((frame.asked.height - height + Theme.gap) / 2)
            roomWidth: 0.5 * frame.asked.width
            roomHeight: frame.asked.height - Theme.gap
            rods: root.showMe.rods
            value: frame.explaining ? root.showMe.number : 0
            numerals: true
        }
    }
}
