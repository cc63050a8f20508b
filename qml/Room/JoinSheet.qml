pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Room.Model
import Numberyard.Ui

// Joining a room: looking for it, and then agreeing that its pictures are the board's.
Item {
    id: root

    required property RoomModel room
    readonly property bool open: room.joining !== null
    readonly property bool found: (room.joining?.offers.length ?? 0) > 0
    property bool typing: false

    function back(): void {
        if (typing)
            typing = false;
        else
            room.stopJoining();
    }

    anchors.fill: parent
    onOpenChanged: typing = false

    Sheet {
        id: sheet

        objectName: "joinSheet"
        open: root.open && !root.typing
        title: qsTr("Join a room")
        info: Column {
            spacing: Theme.gap

            Row {
                id: scene

                // A browser may not have fetched these drawings yet.
                visible: !root.found && !root.room.inBrowser
                anchors.horizontalCenter: parent.horizontalCenter

                Repeater {
                    model: scene.visible ? ["tablets", "waves", "board"] : []

                    Art {
                        required property string modelData

                        name: "teacher/" + modelData
                        width: Math.round((modelData === "waves" ? 130 : 260) * height / 220)
                        height: Math.round(24 * Theme.unit)
                    }
                }
            }

            Message {
                textName: "joinAdvice"
                width: parent.width
                height: Math.round((root.found ? 15 : scene.visible ? 19 : 26) * Theme.unit)
                text: root.room.joining?.advice ?? ""
                glyph: root.room.joining?.waiting ? "clock" : "room"
                tone: Theme.sky
            }
        }
        controls: Column {
            id: keys

            spacing: Theme.gap
            ActionGroup.name: sheet.title

            KeyGrid {
                id: offers

                visible: root.found
                width: parent.width
                columns: Math.max(1, root.room.joining?.offers.length ?? 1)

                Repeater {
                    model: root.room.joining?.offers ?? []

                    Key {
                        id: offer

                        required property listCard modelData

                        objectName: "offer"
                        width: offers.cell
                        height: Math.round(25 * Theme.unit)
                        name: qsTr("These pictures are on the board")
                        checkable: true
                        checked: root.room.joining?.waiting ?? false
                        onTapped: root.room.joining.choose(modelData.key)

                        Pictures {
                            anchors.centerIn: parent
                            names: offer.modelData.picture
                            side: Math.floor(Math.min(0.8 * offer.height, offer.width / 4.7))
                        }
                    }
                }
            }

            KeyGrid {
                id: ways

                width: parent.width
                columns: typeAddress.visible ? 2 : 1

                Key {
                    objectName: "closeSheet"
                    width: ways.cell
                    height: Math.round(10 * Theme.unit)
                    icon: "back"
                    text: qsTr("Back")
                    onTapped: root.back()
                }

                Key {
                    id: typeAddress

                    objectName: "typeAddress"
                    visible: root.room.joining?.takesAddress ?? false
                    width: ways.cell
                    height: Math.round(10 * Theme.unit)
                    icon: "keypad"
                    text: qsTr("Type the address")
                    onTapped: root.typing = true
                }
            }
        }
    }

    TextSheet {
        id: address

        objectName: "addressSheet"
        open: root.typing
        title: qsTr("Type the address")
        advice: qsTr("The board shows it under Add devices.")
        longest: 60
        onEdited: refusal = ""
        onOpenChanged: {
            refusal = "";
            if (open)
                begin(text);
        }
        controls: Column {
            spacing: digits.spacing

            DigitKeys {
                id: digits

                width: parent.width
                ActionGroup.name: address.title
                Digits.chosen: false
                onTyped: digit => address.type(String(digit))
            }

            Row {
                spacing: digits.spacing
                ActionGroup.name: done.name

                Key {
                    objectName: "closeSheet"
                    width: digits.cell
                    height: digits.keyHeight
                    icon: "back"
                    name: qsTr("Back")
                    onTapped: root.back()
                }

                Repeater {
                    model: [".", ":"]

                    Key {
                        required property string modelData

                        objectName: "digit-" + text
                        width: digits.cell
                        height: digits.keyHeight
                        text: modelData
                        textSize: Theme.heading
                        onTapped: address.type(text)
                    }
                }

                Key {
                    objectName: "eraseEntry"
                    width: digits.cell
                    height: digits.keyHeight
                    icon: "erase"
                    name: qsTr("Erase")
                    onTapped: address.erase()
                }

                MainKey {
                    id: done

                    objectName: "accept"
                    width: digits.cell
                    height: digits.keyHeight
                    icon: "check"
                    name: qsTr("Done")
                    onTapped: {
                        address.refusal = root.room.joining.tryAddress(address.text);
                        root.typing = address.refusal !== "";
                    }
                }
            }
        }
    }
}
