import QtQuick

// What the track and the circuit have in common. Lists run pupil, Swift AI, Math Bot.
Item {
    // The part of the scene that nothing covers.
    property rect stage: Qt.rect(0, 0, width, height)
    property bool running: true
    // False while the racers wait.
    property bool racing: false
    property list<string> expressions: ["neutral", "neutral", "neutral"]
    // Shares of the track's length, or laps of the circuit.
    property list<real> places: [0, 0, 0]

    // Set by the scene, for the speech bubble.
    property list<point> heads
    property real headRadius: 0

    // The pupil has answered rightly.
    signal hop
    signal celebrate(int racer)
}
