pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Ui

// The keys of every amount on a bench, in one row where they fit.
Grid {
    id: root

    required property Bench bench
    required property real room
    readonly property int count: bench.dials.length
    // For a dial on its way out.
    property kitDial blank

    columns: Math.max(1, Math.min(count, Math.floor(room / (29 * Theme.unit))))
    spacing: Theme.gap

    Repeater {
        model: root.count

        DialKeys {
            required property int index

            width: Math.floor(Math.min(40 * Theme.unit, (root.room + root.spacing) / root.columns - root.spacing))
            height: Math.max(Theme.target, Math.round((root.count > root.columns ? 9.2 : 11) * Theme.unit))
            bench: root.bench
            dial: root.bench.dials[index] ?? root.blank
        }
    }
}
