import QtQuick
import Numberyard.Abacus
import Numberyard.GameKit
import Numberyard.Soroban.Model
import Numberyard.Ui

// A child's device in Show me: the number, their soroban, and the key that shows it.
Item {
    id: root

    required property SeatGame game
    readonly property NumberSeat seat: game as NumberSeat

    Room {
        anchors.fill: parent
        horizon: Math.round(0.45 * root.height)
    }

    PlayLayout {
        id: layout

        width: root.width
        height: root.height
        rods: root.seat.rods
        tagHeight: abacus.tagHeight
        keys: Qt.size(submit.width, submit.height)
        touchesBeads: true
        talks: true
        slip: 0
    }

    ShowMeNote {
        id: note

        x: layout.card.x
        y: layout.card.y
        width: layout.card.width
        height: layout.card.height
        seat: root.seat
        question: qsTr("Show %1").arg(root.seat.number)
        size: 10 / Theme.textScale
    }

    Abacus {
        id: abacus

        x: layout.placed(layout.leftFor(width), width)
        y: Math.round(layout.bottom - height)
        roomWidth: layout.room.width
        roomHeight: layout.bottom - layout.top
        frameRoom: Math.min(layout.frameRoom, roomHeight)
        rods: root.seat.rods
        value: root.seat.value
        interactive: note.answering
        placeNames: true
        // They would give the answer away.
        numerals: root.seat.stage >= ShowMeSeat.Right
        onEdited: value => root.seat.set(value)
        onStruck: root.seat.click()
    }

    Connections {
        target: root.seat

        function onDigitTyped(digit: int): void {
            abacus.typeDigit(digit);
        }
    }

    ToolKey {
        id: submit

        objectName: "submit"
        visible: note.answering
        x: layout.placed(layout.keysAt.x, width)
        y: layout.keysAt.y
        width: Math.round((Theme.portrait ? 44 : 24) * Theme.unit)
        height: Math.round(14 * Theme.unit)
        primary: true
        glyph: "check"
        name: qsTr("Done")
        ActionGroup.name: name
        onTapped: root.seat.submit()
    }
}
