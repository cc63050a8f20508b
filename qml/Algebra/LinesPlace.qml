pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// Reveal and Write it: the equation, and panel B.
Workplace {
    id: root

    required property PlayLayout layout
    required property list<int> awaited

    function boxOf(row: int, index: int): rect {
        const line = panel.working.lineAt(row);
        const spot = line ? line.mapToItem(root, line.spotOf(index)) : Qt.point(0, 0);
        return Qt.rect(spot.x, spot.y, line?.side ?? 1, line?.side ?? 1);
    }

    Pane {
        objectName: "question"
        x: root.layout.equation.x
        y: root.layout.equation.y
        width: root.layout.equation.width
        height: root.layout.equation.height

        Line {
            objectName: "equation"
            anchors.fill: parent
            anchors.margins: Math.round(0.5 * Theme.unit)
            entry: root.work.equation
            answer: root.work.phase !== WorkModel.Solving
            largest: 14 * Theme.unit

            Spoken {}
        }
    }

    WorkPanel {
        id: panel

        objectName: "panel"
        x: root.layout.b.x
        y: root.layout.b.y
        width: root.layout.b.width
        height: root.layout.b.height
        work: root.work
        worms: root.algebra.worms
        awaited: root.awaited
    }

    Balance {
        x: Theme.portrait ? root.layout.balance.x : panel.x + panel.balance.x
        y: Theme.portrait ? root.layout.balance.y : panel.y + panel.balance.y
        width: Theme.portrait ? root.layout.balance.width : panel.balance.width
        height: Theme.portrait ? root.layout.balance.height : panel.balance.height
        line: root.work.held
        letter: root.work.letter
        weight: root.work.weight
        done: root.work.done
        tilt: root.work.tilt
        fade: root.work.fade
    }

    Tools {
        visible: Theme.lowReach
        x: root.layout.tools.x
        y: root.layout.tools.y
        columns: 1
        work: root.work
        cell: Qt.size(root.layout.tools.width, Math.floor((root.layout.tools.height + spacing) / (root.work.writing ? 3 : 2)) - spacing)
    }
}
