import QtQuick
import Numberyard.Race.Model

// The question card of one lane.
QuestionCard {
    required property LaneModel lane

    readonly property raceQuestion question: lane.question

    objectName: "question"
    phase: lane.phase
    tokens: question.tokens
    picture: question.picture
    first: question.first
    second: question.second
    keypad: lane.keypad
    answer: lane.answer
    given: lane.given
    display: lane.display
    correction: lane.correction
    timed: lane.timed
    timeLeft: lane.timeLeft
    urgency: lane.urgency
    Accessible.name: question.spoken
}
