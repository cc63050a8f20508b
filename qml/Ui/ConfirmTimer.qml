import QtQuick

// For a key that throws work away, and so takes two taps. It runs from the first to the second.
Timer {
    readonly property string question: qsTr("Sure?")

    // Call it on each tap. Returns whether this is the second.
    function settle(): bool {
        Feedback.screenChanged();
        running = !running;
        return !running;
    }

    // Scanning takes a while to come back to the key.
    interval: Theme.oneSwitch ? 30000 : 4000
}
