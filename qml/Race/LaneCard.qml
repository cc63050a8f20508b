pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The question card of one lane.
QuestionCard {
    id: root

    required property LaneModel lane
    // Of lanes side by side, none is read aloud.
    property bool read: true

    objectName: "question"
    phase: lane.phase
    question: lane.question
    digits: lane.input === LaneModel.Keypad ? 2 : 1
    given: lane.given
    display: lane.display
    settled: lane.settled
    glimpsing: question.glimpsed && !calm && !lane.player.noClocks
    timed: lane.timed
    timeLeft: lane.timeLeft
    urgency: lane.urgency
    Accessible.name: question.spoken

    Spoken {
        when: root.read && root.phase === LaneModel.Asking
    }

    Spoken {
        text: when ? root.question.explanation() : ""
        when: root.read && root.explaining && root.settled
        rank: Spoken.Advice
    }
}
