pragma Singleton
import QtQuick

// What the controls have to tell the window, which owns the sound, the touch filter and the PIN.
QtObject {
    // A screen asks to be read aloud, whatever the pupil's supports.
    property bool aloud: false
    // What is read would not be heard: the sound is off, or the language has no voice.
    property bool unheard: false

    signal keyTouched
    signal screenChanged
    // From a Spoken, and to them all.
    signal readingWanted(string words, int rank)
    signal rereadingWanted
    // From a PinGate, whose type cannot be named here without a cycle.
    signal teacherWanted(QtObject gate)
}
