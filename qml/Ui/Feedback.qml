pragma Singleton
import QtQuick

// What the controls have to tell the window, which owns the sound and the touch filter.
QtObject {
    signal keyTouched
    signal screenChanged
}
