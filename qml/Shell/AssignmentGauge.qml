pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Shell.Model
import Numberyard.Ui

// In the pupil's band: how far along the assignment in play is. It cheers at the target, and covers nothing of the game.
Item {
    id: root

    required property ShellModel shell

    readonly property listCard card: shell.assignments.inPlay

    objectName: "assignmentGauge"
    Accessible.role: Accessible.ProgressBar
    Accessible.name: card.detail

    Meter {
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.sideways(0, width, root.width)
        width: root.width - Math.round(mark.width / 2)
        height: Math.round(0.42 * root.height)
        edgeColor: Theme.card
        share: root.card.share
    }

    Badge {
        id: mark

        objectName: root.card.on ? "assignmentTick" : "assignmentGoal"
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.sideways(root.width - width, width, root.width)
        size: 0.88 * root.height / Theme.unit
        color: root.card.on ? Theme.leaf : Theme.card
        glyph: root.card.on ? "check" : "flag"
    }

    Spoken {
        text: cheer.running ? qsTr("You have done it!") : ""
        rank: Spoken.Advice
    }

    Lazy {
        id: stars

        active: cheer.running && !Theme.calm
        sourceComponent: Particles {
            pictures: ["common/effects/star", "common/effects/confetti"]
            lights: [Theme.sun, Theme.magenta, Theme.sky, Theme.leaf, Theme.orange]
            count: 24
            life: 1500
            gravity: 20 * Theme.unit
            spin: 360
        }
    }

    SequentialAnimation {
        id: cheer

        // The answer's own sound comes first.
        PauseAnimation {
            duration: 350
        }

        ScriptAction {
            script: {
                root.shell.play("common/sounds/victory");
                (stars.item as Particles)?.burst(mark.x + mark.width / 2, root.height / 2, 24, 30 * Theme.unit, 360);
            }
        }

        NumberAnimation {
            target: mark
            property: "scale"
            from: Theme.calm ? 1 : 2.4
            to: 1
            duration: 1500
            easing.type: Easing.OutBounce
        }
    }

    Connections {
        target: root.shell.assignments

        function onFinished(): void {
            cheer.restart();
        }
    }
}
