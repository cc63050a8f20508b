pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Squad.Model
import Numberyard.Ui

// A child's device in a match against another's.
Item {
    id: root

    required property SeatGame game
    readonly property SquadSeat seat: game as SquadSeat

    Lawn {
        anchors.fill: parent
    }

    Referee {
        objectName: "seatAdvice"
        visible: !root.seat.seated
        anchors.centerIn: parent
        width: Math.round(50 * Theme.unit)
        height: Math.round(64 * Theme.unit)
        pose: "idle"
        text: qsTr("Your rival is coming. Wait here!")
        warning: ""
    }

    Lazy {
        anchors.fill: parent
        active: root.seat.seated
        sourceComponent: MatchView {
            squadBoard: root.seat.board
            play: root.seat.play
            winner: root.seat.winner
            account: root.seat.ending
            keys: MatchKeys {
                id: keys

                board: root.seat.board
                play: root.seat.play
                extended: again.wanted

                ToolKey {
                    id: again

                    readonly property bool wanted: root.seat.ending !== ""

                    objectName: "playAgain"
                    visible: wanted
                    width: keys.width
                    height: keys.tall
                    primary: true
                    glyph: "play"
                    name: qsTr("Play again")
                    onTapped: root.seat.playAgain()
                }
            }
            onSounded: name => root.seat.cue(name)
        }
    }
}
