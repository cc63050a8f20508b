import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// The train, fed by the race. Its gauge and map flank the question, or sit under it in portrait.
Item {
    id: root

    required property RaceModel race
    required property rect stage
    required property rect questionArea
    required property bool running
    // The Class train's lanes leave no room for the gauge and the map.
    property bool instruments: true

    readonly property TrainModel train: race.train
    readonly property real flank: Theme.portrait ? stage.width / 2 : questionArea.x - Theme.margin - Theme.gap
    readonly property real instrumentsY: Theme.portrait ? stage.y + Theme.gap : questionArea.y

    TrainWorld {
        id: world

        readonly property real taken: Theme.portrait && root.instruments ? gauge.height + Theme.gap : 0

        width: root.width
        height: root.height
        stage: Qt.rect(root.stage.x, root.stage.y + taken, root.stage.width, root.stage.height - taken)
        running: root.running
        distance: root.train.distance
        momentum: root.race.count < 0 ? root.train.momentum : 0
        day: root.train.day
        skyColors: root.train.sky
        nextStation: root.train.nextStation
        waiting: root.train.waiting
        aboard: root.train.aboard
        onChuffed: root.race.sound("chuff")
    }

    Gauge {
        id: gauge

        objectName: "gauge"
        visible: root.instruments
        x: Math.round(Theme.margin + (root.flank - width) / 2)
        y: root.instrumentsY
        width: Math.round(Math.min(root.flank, 23 * Theme.unit))
        height: width
        running: root.running
        psi: root.train.psi
        needle: root.train.needle
        tone: root.train.tone
        momentum: root.train.momentum
        low: root.train.lowOnSteam
    }

    RouteMap {
        visible: root.instruments
        x: Math.round(root.width - Theme.margin - (root.flank + width) / 2)
        y: root.instrumentsY
        width: Math.round(Math.min(root.flank, 38 * Theme.unit))
        height: gauge.height
        route: root.train.route
        along: root.train.alongRoute
        distance: Math.floor(root.train.distance)
        aboard: root.train.aboard
    }

    Connections {
        target: root.race.team

        function onAnsweredRight(): void {
            world.stoke();
        }
    }

    Connections {
        target: root.train

        function onCalledAt(station: int, boarding: int, alighting: int): void {
            world.callAt(station, boarding, alighting);
        }

        function onWhistled(): void {
            world.whistle();
        }
    }
}
