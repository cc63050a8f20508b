import QtQuick
import Numberyard.Algebra.Model

// All of the play screen that differs between the modes.
Item {
    required property AlgebraModel algebra
    readonly property WorkModel work: algebra.work

    // Where a character of the working is, and how large.
    function boxOf(row: int, index: int): rect {
        return Qt.rect(index, row, 0, 0);
    }
}
