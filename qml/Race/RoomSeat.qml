pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// A child's device in a class game: their question and their pad, over their own wagon.
Item {
    id: root

    required property SeatGame game
    readonly property SeatModel seat: game as SeatModel
    readonly property bool answering: seat.stage === SeatModel.Answering
    // In Show me, a child who has answered is shown how it went.
    readonly property bool judged: seat.showMe && seat.stage === SeatModel.Over && seat.shown !== ""
    readonly property bool asking: (answering && seat.count < 0) || seat.stage === SeatModel.Answered || judged
    readonly property real questionHeight: Math.round(((Theme.portrait ? 28 : 25) + (seat.lane.pictured ? 7 : 0)) * Theme.unit)
    readonly property real floor: answering && seat.count < 0 ? pad.y - Theme.gap : Math.round(0.9 * height)
    readonly property real zoom: Math.min(0.16 * Theme.unit, (floor - question.y - questionHeight - 3 * Theme.unit) / 330)

    onAnsweringChanged: Feedback.screenChanged()

    Landscape {
        anchors.fill: parent
        horizon: line.y - 80 * root.zoom
    }

    Embankment {
        id: line

        y: root.floor - height
        width: root.width
        zoom: root.zoom
        rolled: 0
    }

    Wagon {
        x: Math.round((root.width - width) / 2)
        y: line.y - height
        zoom: root.zoom
        rolled: 0
        name: root.seat.team < 0 ? root.seat.player.name : Liveries.names[root.seat.team] ?? ""
        picture: root.seat.player.picture
        paint: Liveries.colours[root.seat.livery] ?? Theme.card
        cheers: root.seat.right
    }

    Chip {
        objectName: "seatRight"
        visible: !root.seat.showMe && root.seat.stage !== SeatModel.Gathering
        x: Math.round((root.width - width) / 2)
        y: Theme.margin
        width: Math.round(19 * Theme.unit)
        badge: "star"
        name: qsTr("Right answers")
        text: root.seat.total
    }

    Panel {
        visible: !root.asking && !root.answering
        x: question.x
        y: question.y
        width: question.width
        height: root.questionHeight
        radius: 2 * Theme.corner

        Label {
            objectName: "seatAdvice"
            anchors.fill: parent
            anchors.margins: Theme.margin
            text: root.seat.stage === SeatModel.Gathering && !root.seat.showMe ? qsTr("You are aboard. Watch the board!") : qsTr("Look at the board!")
            size: Theme.title
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {}
        }
    }

    LaneCard {
        id: question

        // Hidden while held, or that would be thinking time.
        visible: root.asking && !root.seat.held
        x: Math.round((root.width - width) / 2)
        y: Theme.chrome + Theme.gap
        width: Math.min(root.width - 2 * Theme.margin, Math.round((explaining ? 124 : lane.pictured ? 110 : 86) * Theme.unit))
        height: explaining ? Math.round(Math.min((Theme.portrait ? 70 : 52) * Theme.unit, root.floor - y)) : root.questionHeight
        lane: root.seat.lane
        given: root.seat.stage === SeatModel.Answered ? root.seat.shown : lane.given
        settled: root.judged || lane.settled
        read: root.answering || root.judged
    }

    Countdown {
        visible: root.answering && count >= 0
        x: Math.round((root.width - width) / 2)
        y: question.y
        height: root.questionHeight
        count: root.seat.count
    }

    AnswerPad {
        id: pad

        visible: root.answering && root.seat.count < 0
        x: Theme.margin
        y: root.height - height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)
        width: root.width - 2 * x
        lane: root.seat.lane
    }
}
