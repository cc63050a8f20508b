import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// What play and the Workshop share: the lab, the board, a card, Lux, some keys, and the cursor pad.
Item {
    id: root

    required property BenchModel model
    property alias card: cardSlot.sourceComponent
    property alias keys: keySlot.sourceComponent
    readonly property alias lab: lab
    readonly property alias bench: bench
    readonly property alias advice: advice

    BenchLayout {
        id: layout

        width: root.width
        height: root.height
        keys: Qt.size(keySlot.width, keySlot.height)
        pad: Theme.lowReach ? Qt.size(pad.width, pad.height) : Qt.size(0, 0)
        cardHeight: cardSlot.height
    }

    Lab {
        id: lab

        width: root.width
        height: root.height
    }

    Lazy {
        id: cardSlot

        x: layout.placed(layout.card.x, width)
        y: layout.ceiling
        width: Theme.portrait ? root.width - 2 * layout.edge : layout.leftWidth
    }

    Advice {
        id: advice

        x: layout.placed(layout.advice.x, width)
        y: layout.advice.y
        width: layout.advice.width
        height: layout.advice.height

        Spoken {
            text: advice.text
            rank: Spoken.Prompt
        }
    }

    Bench {
        id: bench

        x: layout.placed(layout.board.x + (layout.side - width) / 2, width)
        y: Math.round(layout.board.y + (layout.side - height) / 2)
        room: layout.side
        bench: root.model
    }

    CursorPad {
        id: pad

        visible: Theme.lowReach
        enabled: bench.interactive
        x: layout.placed(layout.padAt.x, width)
        y: layout.padAt.y
        onSteered: (across, down) => bench.steer(across, down)
        onPressed: bench.tapCursor()
    }

    Lazy {
        id: keySlot

        x: layout.placed(layout.keysAt.x, width)
        y: layout.keysAt.y
    }
}
