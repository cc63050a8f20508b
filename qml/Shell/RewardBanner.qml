pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Tells of a piece of the railway at the moment that it is earned. It takes no touches, and leaves by itself.
Item {
    id: root

    required property ShellModel shell
    // An Art name.
    required property string picture

    Panel {
        id: card

        // A results card can reach the top of a wide window, and leaves room at its side.
        readonly property bool upright: !Theme.portrait

        objectName: "rewardBanner"
        visible: false
        x: Math.round(upright ? Theme.unit : (root.width - width) / 2)
        y: Math.round(upright ? (root.height - height) / 2 : 0.5 * Theme.unit)
        width: Math.round((upright ? 22 : 64) * Theme.unit)
        height: Math.round((upright ? 28 : 13) * Theme.unit)
        radius: 6.5 * Theme.unit
        color: Theme.sun
        Accessible.role: Accessible.AlertMessage
        Accessible.name: words.text

        Spoken {
            rank: Spoken.Advice
        }

        Art {
            name: root.picture
            x: Math.round((card.upright ? 11 : 10) * Theme.unit - width / 2)
            y: Math.round((card.upright ? 2.5 : 1) * Theme.unit)
            width: Math.round(height * (name.includes("carriage") ? 0.9 : name.includes("outfit") ? 1 / 1.3 : 1.08))
            height: Math.round(11 * Theme.unit)
        }

        Label {
            id: words

            x: Math.round((card.upright ? 1.5 : 18) * Theme.unit)
            y: Math.round(card.upright ? 14 * Theme.unit : 0)
            width: card.width - x - (card.upright ? x : 2 * Theme.margin)
            height: card.height - y - (card.upright ? 2 * Theme.unit : 0)
            text: root.picture.includes("carriage") ? qsTr("A new carriage!") : root.picture.includes("outfit") ? qsTr("A new outfit!") : qsTr("A new station house!")
            size: Theme.heading
            fitted: true
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    SequentialAnimation {
        running: true

        // The end of play has its own sounds, and they come first.
        PauseAnimation {
            duration: 1600
        }

        ScriptAction {
            script: {
                card.visible = true;
                if (root.visible)
                    root.shell.play("common/sounds/sparkle");
            }
        }

        NumberAnimation {
            target: card
            property: "scale"
            from: Theme.calm ? 1 : 0
            to: 1
            duration: 500
            easing.type: Easing.OutBack
        }

        PauseAnimation {
            duration: 4000
        }

        PropertyAction {
            target: card
            property: "visible"
            value: false
        }
    }
}
