import QtQuick

// All that the window knows of the teacher's area, which it loads only when that is unlocked.
Item {
    // Work is in hand, which locking would have to wait for.
    property bool busy: false

    signal closed

    function showLessons(): void {
    }

    // Escape reaches this first. Returns whether there was anything to close.
    function closeDialog(): bool {
        return false;
    }
}
