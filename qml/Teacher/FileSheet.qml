pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Teacher.Model
import Numberyard.Ui

// Finding a file to open, or a folder to save in, in a kiosk or where the system has no dialog for it.
DeskDialog {
    id: root

    required property FilesModel files
    readonly property bool saving: files.saveName !== ""

    objectName: "fileSheet"
    title: files.title
    breadth: 48
    onDismissed: files.cancel()
    keys: [
        DeskKey {
            objectName: "closeSheet"
            text: qsTr("Back")
            onTapped: root.files.cancel()
        },
        DeskKey {
            objectName: "saveHere"
            visible: root.saving
            primary: true
            strong: true
            icon: "check"
            text: qsTr("Save here")
            onTapped: root.files.saveHere()
        }
    ]

    KeyFlow {
        id: places

        width: root.room

        Repeater {
            model: root.files.places.length

            DeskKey {
                required property int index
                property listCard blank
                readonly property listCard place: root.files.places[index] ?? blank

                objectName: "place-" + place.text
                width: Math.min(implicitWidth, root.room)
                checkable: true
                checked: place.on
                icon: place.picture.split("/").pop()
                text: place.text
                onTapped: root.files.choose(place.key)
            }
        }
    }

    Item {
        id: path

        width: root.room
        height: Math.max(up.height, folder.height)

        DeskKey {
            id: up

            objectName: "folderUp"
            x: Theme.sideways(0, width, path.width)
            icon: "up"
            name: qsTr("The folder above")
            onTapped: root.files.goUp()
        }

        DeskText {
            id: folder

            objectName: "folder"
            x: Theme.sideways(up.width + Desk.gap, width, path.width)
            y: Math.round((path.height - height) / 2)
            width: path.width - up.width - Desk.gap
            text: root.files.folder
            onTextChanged: Feedback.screenChanged()
        }
    }

    DeskTable {
        width: root.room
        height: Math.min(24 * Desk.em, root.depth - places.height - path.height - 2 * Desk.gap)
        model: root.files.entries
        name: root.title
        tableName: "files"
        rowEms: Desk.target / Desk.em - 0.3
        // The mark keeps the date, which is the last word, in its order among words that run the other way.
        hint: root.files.saveName.split(" ").map((word, place, words) => place > 0 && place === words.length - 1 ? "\u200e" + word : word).join(" ")
    }
}
