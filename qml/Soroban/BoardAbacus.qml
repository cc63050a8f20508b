pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The soroban of a round, with the band that names some of its rods and the hand that shows which finger.
ChosenAbacus {
    id: root

    readonly property SorobanBoard board: soroban.board
    readonly property TaskModel task: soroban.task
    // Beside a keypad, many rods are too narrow for names.
    readonly property bool crowded: task.written && rods > 9

    rods: board.rods
    // A pause must not be time to look at a flashed number.
    value: soroban.paused && task.phase === TaskModel.Flashing ? "0" : board.value
    target: board.target
    highlighted: board.highlighted
    disabled: board.disabled
    interactive: board.interactive
    numerals: soroban.setUp.chosen.numerals && !board.bare
    placeNames: board.banded || (soroban.setUp.chosen.placeNames && !board.bare && !crowded)
    namedRods: crowded ? 0 : board.bandPlace
    // A task cannot be done with beads that cannot be seen.
    restingBeads: soroban.setUp.chosen.restingBeads || (task.mode !== TaskModel.Explore && !task.keypad)
    secret: board.secret || board.beadStrength === 0
    animated: task.phase !== TaskModel.Flashing
    arrowStrength: board.arrowStrength
    beadStrength: board.beadStrength
    frameStrength: board.frameStrength
    onEdited: value => board.move(value)
    onLetGo: board.letGo()
    onRefused: soroban.refuse()
    Component.onCompleted: cursor = board.firstPlace

    Plate {
        objectName: "band"
        visible: root.board.band !== ""
        x: root.leftOf(root.board.bandPlace) + root.pitch - width
        y: -Math.round(0.6 * Theme.unit)
        // Over one narrow rod, it reaches out to the left.
        width: Math.max((root.board.bandEnd - root.board.bandPlace) * root.pitch, Math.round(Math.max(9, 1.15 * root.board.band.length + 2) * Theme.unit))
        height: root.nameHeight - y
        radius: 0.3 * height
        color: root.board.bandIsAnswer ? "#b5e6a8" : "#c9e8fd"
        edgeColor: Theme.ink
        edgeWidth: Theme.outline

        Label {
            objectName: "bandText"
            x: Math.round(0.6 * Theme.unit)
            width: parent.width - 2 * x
            height: parent.height
            text: root.board.band
            size: 3.8 / Theme.textScale
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Lazy {
        active: root.board.finger !== ""
        sourceComponent: Art {
            // In a drawing of 260 x 200, the first finger's tip is at 12, 60 and the thumb's at 32, 166.
            readonly property point tip: root.board.finger === "thumb" ? Qt.point(32, 166) : Qt.point(12, 60)
            readonly property real reach: 0.36 * root.pitch - tip.x * width / 260

            objectName: "hand-" + root.board.finger
            x: Math.round(Theme.leftHanded ? root.lead.x - reach - width : root.lead.x + reach)
            y: Math.round(root.lead.y - tip.y * height / 200)
            width: Math.round(1.3 * height)
            height: Math.round(3.3 * root.beadHeight)
            name: root.board.finger === "" ? "" : "soroban/hands/" + root.board.finger
            mirrored: Theme.leftHanded
        }
    }

    Connections {
        target: root.board

        function onTurned(): void {
            root.cursor = root.board.firstPlace;
        }

        // Where the answer is typed, digits go to the beads only while the keyboard is on them.
        function onDigitTyped(digit: int): void {
            if (root.task.written && !root.keyed)
                root.task.type(digit);
            else
                root.typeDigit(digit);
        }

        function onErased(): void {
            if (root.task.written && !root.keyed)
                root.task.erase();
            else
                root.erase();
        }
    }
}
