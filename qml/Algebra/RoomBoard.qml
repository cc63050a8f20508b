import QtQuick
import Numberyard.Algebra.Model
import Numberyard.GameKit
import Numberyard.Ui

// Show me on the board: an equation, the next lines that the class wrote, and then the move on the scales.
Item {
    id: root

    required property BoardGame game
    readonly property LineBoard showMe: game as LineBoard

    Downpour {
        anchors.fill: parent
        covered: true
    }

    ShowMeFrame {
        id: frame

        readonly property real textWidth: Math.round((explaining ? 0.62 : 1) * asked.width) - 2 * Theme.margin

        board: root.showMe
        picture: "algebra/cards/line"
        title: qsTr("Everyone writes the next line.")
        spoken: root.showMe.equation
        card.color: Phosphor.pane
        card.edgeColor: Phosphor.edge
        chart.lying: true
        chart.ink: Phosphor.pale

        Mono {
            id: equation

            objectName: "askedEquation"
            x: Theme.margin
            width: frame.textWidth
            height: Math.round((frame.explaining ? 0.38 : frame.spread ? 1 : 0.32) * frame.asked.height)
            text: root.showMe.equation
            color: Phosphor.symbol
            size: (frame.explaining ? 9 : 16) / Theme.textScale
        }

        Label {
            id: move

            visible: frame.explaining || !frame.spread
            x: Theme.margin
            y: equation.height
            width: frame.textWidth
            height: Math.round((frame.spread ? 0.2 : 0.13) * frame.asked.height)
            text: frame.explaining ? root.showMe.move : qsTr("Write the next line.")
            color: Phosphor.gold
            size: frame.explaining ? Theme.heading : Theme.title
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        Mono {
            objectName: "nextLine"
            visible: frame.explaining
            x: Theme.margin
            y: move.y + move.height
            width: frame.textWidth
            height: equation.height
            text: root.showMe.line
            color: Phosphor.symbol
            size: 9 / Theme.textScale
        }

        Balance {
            visible: frame.explaining || (!frame.spread && !frame.choosing)
            x: Math.round((frame.explaining ? 0.8 : 0.5) * frame.asked.width - width / 2)
            y: Math.round(frame.explaining ? (frame.asked.height - height) / 2 : frame.asked.height - height - Theme.margin)
            width: Math.round(frame.explaining ? Math.min(0.34 * frame.asked.width, 1.7 * frame.asked.height) : Math.min(0.8 * frame.asked.width, 0.92 * frame.asked.height))
            height: Math.round(0.56 * width)
            line: visible ? root.showMe.held : ""
            weight: frame.explaining ? root.showMe.weight : ""
        }
    }
}
