pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// A problem in play: the three panels, and the opening of the lock.
Item {
    id: root

    required property AlgebraModel algebra

    readonly property WorkModel work: algebra.work
    readonly property int phase: work.phase
    readonly property bool inSpace: phase === WorkModel.Quasar || phase === WorkModel.Ended
    readonly property rect whole: Qt.rect(0, 0, width, height)
    readonly property bool unlocked: work.unlocked
    property real spaceSeconds: 0
    readonly property real collapse: !inSpace ? 0 : Theme.calm || phase === WorkModel.Ended ? 1 : Math.pow(Math.min(1, spaceSeconds / 0.85), 2)

    function spotOf(row: int, index: int): point {
        const line = panel.working.lineAt(row);
        return line ? line.mapToItem(root, line.spotOf(index)) : Qt.point(0, 0);
    }

    objectName: "playScreen"
    onUnlockedChanged: {
        if (unlocked && !algebra.paused)
            effects.throwSparks(Sparks.Orbit, lock.mapToItem(root, lock.recess), 0.42 * lock.width, 18, layout.a);
    }

    PlayLayout {
        id: layout

        width: root.width
        height: root.height
    }

    NumberAnimation on spaceSeconds {
        running: root.phase === WorkModel.Quasar
        paused: running && root.algebra.paused
        from: 0
        to: 5
        duration: 5000
    }

    Connections {
        target: root.algebra.rain

        function onCaught(symbol: string, from: point, row: int, index: int): void {
            effects.teleport(symbol, rain.mapToItem(root, rain.positionOf(from)), root.spotOf(row, index), panel.working.lineAt(row)?.side ?? 1, 1000 * row + index);
        }

        function onMissed(place: point, running: int): void {
            rain.strike(place, running);
            if (running > 1)
                root.algebra.sound("rumble");
        }
    }

    Connections {
        target: root.work

        function onGiven(row: int, index: int): void {
            effects.splat(root.spotOf(row, index), Phosphor.gold);
            effects.throwSparks(Sparks.Spiral, root.spotOf(row, index), 4 * Theme.unit, 10, layout.b);
        }

        function onLineDone(row: int): void {
            effects.throwSparks(Sparks.Wave, Qt.point(panel.working.mapToItem(root, panel.working.width / 2, 0).x, root.spotOf(row, 0).y), 0.45 * panel.working.width, 16, layout.b);
            effects.throwSparks(Sparks.Explosion, lock.mapToItem(root, lock.spotOf(root.work.opened - 1)), 14 * Theme.unit, 18, layout.a);
        }

        function onWiped(): void {
            effects.clear();
        }
    }

    Connections {
        target: root.algebra.worms

        function onBurst(place: point, colour: color): void {
            const at = panel.mapToItem(root, place.x * Theme.unit, place.y * Theme.unit);
            effects.splat(at, colour);
            effects.throwSparks(Sparks.Explosion, at, 9 * Theme.unit, 10, layout.b);
        }
    }

    Walls {
        anchors.fill: parent
        visible: root.collapse < 1
        enabled: !root.inSpace
        layout: layout

        Pane {
            objectName: "question"
            x: layout.equation.x
            y: layout.equation.y
            width: layout.equation.width
            height: layout.equation.height

            Line {
                objectName: "equation"
                anchors.fill: parent
                anchors.margins: Math.round(0.5 * Theme.unit)
                entry: root.work.equation
                largest: 14 * Theme.unit

                Spoken {}
            }
        }

        WorkPanel {
            id: panel

            objectName: "panel"
            x: layout.b.x
            y: layout.b.y
            width: layout.b.width
            height: layout.b.height
            work: root.work
            worms: root.algebra.worms
            awaited: effects.awaited
        }

        Tools {
            visible: Theme.lowReach
            x: layout.tools.x
            y: layout.tools.y
            columns: 1
            work: root.work
            cell: Qt.size(layout.tools.width, Math.floor((layout.tools.height + spacing) / (root.work.writing ? 3 : 2)) - spacing)
        }

        RainPanel {
            id: rain

            x: layout.field.x
            y: layout.field.y
            width: layout.field.width
            height: layout.field.height
            enabled: root.phase === WorkModel.Solving
            opacity: root.unlocked ? 0.3 : 1
            rain: root.algebra.rain
            still: Theme.calm || Theme.oneSwitch || root.algebra.unhurried
            running: !root.algebra.paused && !root.inSpace
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.inSpace
        sourceComponent: Quasar {
            seconds: root.phase === WorkModel.Ended ? 5 : root.spaceSeconds
            answer: root.algebra.summary.answer
            stars: root.algebra.summary.stars
            tint: Phosphor.openIn(root.work.level)

            TapArea {
                objectName: "skip"
                anchors.fill: parent
                listed: false
                onTapped: root.work.skip()
            }
        }
    }

    Lock {
        id: lock

        objectName: "lock"
        visible: root.collapse < 1
        x: layout.lock.x + root.collapse * (root.width / 2 - width / 2 - layout.lock.x)
        y: layout.lock.y + root.collapse * (root.height / 2 - height / 2 - layout.lock.y)
        height: layout.lockHeight
        scale: 1 - root.collapse
        rotation: -540 * root.collapse * root.collapse
        level: root.work.level
        segments: root.work.segments
        opened: root.work.opened
        stage: root.work.lockStage
        unlocked: root.unlocked
        lively: !Theme.calm && (opened > 0 || unlocked)
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Lock: %1 of %2 open").arg(opened).arg(segments)
    }

    Lazy {
        anchors.fill: parent
        active: root.unlocked && root.phase === WorkModel.Opening && !Theme.calm
        sourceComponent: Fireworks {
            level: root.work.level
            frozen: root.algebra.paused
            onBanged: at => effects.throwSparks(Sparks.Explosion, at, 24 * Theme.unit, 20, root.whole)
        }
    }

    Effects {
        id: effects

        anchors.fill: parent
        level: root.work.level
        frozen: root.algebra.paused
        onArrived: at => {
            root.algebra.sound("arrive");
            throwSparks(Sparks.Glow, at, 6 * Theme.unit, 4, layout.b);
        }
    }
}
