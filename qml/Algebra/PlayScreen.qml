pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// A problem in play: its workplace, the rain, and the opening of the lock.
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
    readonly property Floor layout: work.choosing ? routeLayout : playLayout

    // The corner of the box is the middle of the character.
    function boxOf(row: int, index: int): rect {
        return ((work.choosing ? route.item : lines.item) as Workplace)?.boxOf(row, index) ?? Qt.rect(0, 0, 1, 1);
    }

    objectName: "playScreen"
    onUnlockedChanged: {
        if (unlocked && !algebra.paused)
            effects.throwSparks(Sparks.Orbit, lock.mapToItem(root, lock.recess), 0.42 * lock.width, 18, layout.a);
    }

    PlayLayout {
        id: playLayout

        width: root.width
        height: root.height
    }

    RouteLayout {
        id: routeLayout

        width: root.width
        height: root.height
        story: root.algebra.route.story
        pair: root.algebra.route.pair
    }

    NumberAnimation on spaceSeconds {
        running: root.phase === WorkModel.Quasar
        paused: running && root.algebra.paused
        from: 0
        to: 5
        duration: root.work.quasarTime
    }

    Connections {
        target: root.algebra.rain

        function onCaught(symbol: string, from: point, row: int, index: int): void {
            const box = root.boxOf(row, index);
            effects.teleport(symbol, rain.mapToItem(root, rain.positionOf(from)), Qt.point(box.x, box.y), box.width, 1000 * row + index);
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
            const box = root.boxOf(row, index);
            effects.splat(Qt.point(box.x, box.y), Phosphor.gold);
            effects.throwSparks(Sparks.Spiral, Qt.point(box.x, box.y), 4 * Theme.unit, 10, root.layout.b);
        }

        function onLineDone(row: int): void {
            effects.throwSparks(Sparks.Wave, Qt.point(root.layout.b.x + root.layout.b.width / 2, root.boxOf(row, 0).y), 0.4 * Math.min(root.layout.b.width, 60 * Theme.unit), 16, root.layout.b);
            effects.throwSparks(Sparks.Explosion, lock.mapToItem(root, lock.spotOf(root.work.opened - 1)), 14 * Theme.unit, 18, root.layout.a);
        }

        function onWiped(): void {
            effects.clear();
        }
    }

    Connections {
        target: root.algebra.worms

        function onBurst(place: point, colour: color): void {
            const at = Qt.point(root.layout.b.x + place.x * Theme.unit, root.layout.b.y + place.y * Theme.unit);
            effects.splat(at, colour);
            effects.throwSparks(Sparks.Explosion, at, 9 * Theme.unit, 10, root.layout.b);
        }
    }

    Walls {
        anchors.fill: parent
        visible: root.collapse < 1
        enabled: !root.inSpace
        layout: root.layout

        Lazy {
            id: lines

            anchors.fill: parent
            active: !root.work.choosing
            sourceComponent: LinesPlace {
                algebra: root.algebra
                layout: playLayout
                awaited: effects.awaited
            }
        }

        Lazy {
            id: route

            anchors.fill: parent
            active: root.work.choosing
            sourceComponent: RoutePlace {
                algebra: root.algebra
                layout: routeLayout
            }
        }

        RainPanel {
            id: rain

            x: root.layout.field.x
            y: root.layout.field.y
            width: root.layout.field.width
            height: root.layout.field.height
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
            flourish: root.work.flourish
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
        x: root.layout.lock.x + root.collapse * (root.width / 2 - width / 2 - root.layout.lock.x)
        y: root.layout.lock.y + root.collapse * (root.height / 2 - height / 2 - root.layout.lock.y)
        height: root.layout.lock.height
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

        LockKey {
            visible: root.phase === WorkModel.Opening || (root.work.choosing && root.algebra.route.keyReady && !root.inSpace)
            height: Math.round(0.5 * lock.height)
            keyhole: lock.recess
            answer: visible ? root.work.bit : ""
            turning: root.phase === WorkModel.Opening
            frozen: root.algebra.paused
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.unlocked && root.phase === WorkModel.Opening && !Theme.calm
        sourceComponent: Fireworks {
            level: root.work.level
            flourish: root.work.flourish
            centre: lock.mapToItem(root, lock.recess)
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
            throwSparks(Sparks.Glow, at, 6 * Theme.unit, 4, root.layout.b);
        }
    }
}
