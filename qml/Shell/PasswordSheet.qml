pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Asks for a pupil's picture password. Keys do not sink and no picture is shown back, since a class can see the board.
Sheet {
    id: root

    required property ShellModel shell

    readonly property PasswordModel password: shell.password
    readonly property bool resting: password.wait > 0

    function nameOf(picture: string): string {
        const names = {
            apple: qsTr("Apple"),
            ball: qsTr("Ball"),
            boat: qsTr("Boat"),
            drum: qsTr("Drum"),
            flower: qsTr("Flower"),
            key: qsTr("Key"),
            kite: qsTr("Kite"),
            moon: qsTr("Moon"),
            star: qsTr("Star")
        };
        return names[picture];
    }

    objectName: "passwordSheet"
    title: password.name
    info: Column {
        spacing: Theme.gap

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap
            layoutDirection: Theme.direction

            Art {
                name: root.password.picture
                width: Math.round(17 * Theme.unit)
                height: width
            }

            Repeater {
                model: root.resting ? 0 : root.password.length

                Badge {
                    required property int index

                    objectName: "passwordSlot-" + index
                    y: Math.round(3 * Theme.unit)
                    size: 11
                    color: index < root.password.tapped ? Theme.sky : root.password.missed ? Theme.sun : Theme.card
                    glyph: index < root.password.tapped ? "lock" : root.password.missed ? "again" : "help"
                }
            }

            Caption {
                objectName: "passwordWait"
                visible: root.resting
                width: Math.round(24 * Theme.unit)
                height: Math.round(17 * Theme.unit)
                icon: "clock"
                text: root.password.wait
                textSize: Theme.title
            }
        }

        Label {
            objectName: "passwordAdvice"
            width: parent.width
            height: Math.round(7 * Theme.unit)
            text: root.resting ? qsTr("Have a little rest. Your teacher can help.") : root.password.tapped > 0 ? qsTr("Now your next picture.") : root.password.missed ? qsTr("Not quite. Try your two pictures again.") : qsTr("Tap your two pictures.")
            size: 4
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {
                rank: Spoken.Prompt
            }
        }
    }
    controls: KeyGrid {
        id: keys

        columns: 5
        spacing: Math.round(Theme.unit)
        ActionGroup.name: qsTr("Pictures")

        Repeater {
            model: root.password.pictures

            Key {
                id: choice

                required property string modelData
                required property int index

                objectName: "password-" + modelData
                width: keys.cell
                height: back.height
                enabled: !root.resting
                opacity: enabled ? 1 : 0.4
                picture: "passwords/" + modelData
                name: root.nameOf(modelData)
                discreet: true
                onTapped: root.password.tap(index)

                // Typing its digit shows onlookers nothing, as a pointer or the keyboard's ring would.
                Label {
                    visible: Theme.mouseInUse
                    x: Math.round(Theme.unit)
                    text: choice.index + 1
                    size: Theme.small
                    color: Theme.softInk
                    Accessible.ignored: true
                }
            }
        }

        Key {
            id: back

            objectName: "closeSheet"
            width: keys.cell
            height: Math.round(17 * Theme.unit)
            color: Theme.sand
            icon: "back"
            name: qsTr("Back")
            textSize: Theme.heading
            onTapped: root.password.cancel()
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.visible
        sourceComponent: Item {
            Chrome {
                preferences: root.shell.preferences
                available: false
            }
        }
    }
}
