pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// Choose the move: what is asked, the benches, advice, and the keys.
Workplace {
    id: root

    required property RouteLayout layout
    readonly property RouteModel route: algebra.route

    function boxOf(row: int, index: int): rect {
        const bench = route.pair && route.second.chosen ? second : first;
        const spot = bench.mapToItem(root, bench.landingSpot());
        return Qt.rect(spot.x, spot.y, 6 * Theme.unit, 6 * Theme.unit);
    }

    WormPen {
        objectName: "panel"
        x: root.layout.b.x
        width: root.layout.b.width
        height: root.layout.b.height
        worms: root.algebra.worms
    }

    Pane {
        objectName: "question"
        x: root.layout.prompt.x
        y: root.layout.prompt.y
        width: root.layout.prompt.width
        height: root.layout.prompt.height

        Label {
            objectName: "prompt"
            anchors.fill: parent
            anchors.margins: Math.round(0.9 * Theme.unit)
            text: root.route.prompt
            size: 4
            color: Phosphor.gold
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {}
        }
    }

    Bench {
        id: first

        objectName: "firstBench"
        x: root.layout.benches.x
        y: root.layout.benches.y
        width: root.route.pair ? Math.floor((root.layout.benches.width - Theme.unit) / 2) : root.layout.benches.width
        height: root.layout.benches.height
        bench: root.route.first
        work: root.work
        badge: root.route.pair ? "①" : ""
    }

    Bench {
        id: second

        objectName: "secondBench"
        visible: root.route.pair
        x: root.layout.benches.right - width
        y: first.y
        width: first.width
        height: first.height
        bench: root.route.second
        work: root.work
        badge: "②"
    }

    Label {
        objectName: "moves"
        visible: root.route.par > 0
        x: root.layout.score.x
        y: root.layout.score.y
        width: root.layout.score.width
        height: root.layout.score.height
        text: qsTr("Moves: %1. Goal: %2").arg(root.route.moves).arg(root.route.par)
        size: 3
        color: root.route.moves > root.route.par ? Phosphor.amber : Phosphor.pale
        fitted: true
        horizontalAlignment: Text.AlignHCenter

        Shade {
            extent: Qt.rect(0, 0, root.layout.score.width, root.layout.score.height)
        }
    }

    Advice {
        x: root.layout.advice.x
        y: root.layout.advice.y
        width: root.layout.advice.width
        height: root.layout.advice.height
        work: root.work
    }

    KeyGrid {
        id: keys

        readonly property int rowCount: Math.ceil(root.route.keyCount / columns)
        readonly property int keyHeight: (root.layout.keys.height + spacing) / Math.max(1, rowCount) - spacing

        x: root.layout.keys.x
        y: root.layout.keys.y
        width: root.layout.keys.width
        columns: Math.max(1, root.layout.squat ? Math.min(3, root.route.keyCount) : root.route.keyCount)
        spacing: Math.round(Theme.unit)
        visible: root.work.phase === WorkModel.Solving
        ActionGroup.name: qsTr("Tools")

        Repeater {
            model: root.route.tools

            ToolKey {
                required property routeKey entry

                objectName: entry.name
                width: keys.cell
                height: keys.keyHeight
                enabled: entry.usable
                color: !entry.usable ? "#8fa392" : pointedAt ? Theme.sun : primary ? Theme.leaf : Theme.card
                primary: entry.name === "check"
                silent: true
                glyph: entry.glyph
                name: entry.text
                pointedAt: entry.cued || (entry.name === "hint" && root.work.offersHelp)
                onTapped: root.route.press(entry.name)
            }
        }

        Repeater {
            model: root.route.answers

            Key {
                required property routeKey entry

                objectName: entry.name
                width: keys.cell
                height: keys.keyHeight
                primary: root.route.keyReady
                color: pointedAt ? Theme.sun : primary ? Theme.leaf : Theme.card
                icon: primary ? "unlock" : ""
                text: entry.text
                textSize: primary ? Theme.heading : Theme.body
                pointedAt: entry.cued
                onTapped: root.route.press(entry.name)
            }
        }
    }
}
