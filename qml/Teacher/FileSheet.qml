pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Finding a file to open, or a folder to save in.
Sheet {
    id: root

    required property FilesModel files
    readonly property bool saving: files.saveName !== ""

    objectName: "fileSheet"
    title: files.title
    breadth: 125

    controls: Column {
        id: column

        spacing: Theme.gap

        CardGrid {
            kind: "place"
            cards: root.files.places
            checkable: true
            least: Qt.size(24, 9)
            width: column.width
            height: Math.ceil(leastHeight)
            ActionGroup.name: qsTr("Places")
            onChosen: key => root.files.choose(key)
        }

        Row {
            spacing: Theme.gap

            Key {
                id: up

                objectName: "folderUp"
                icon: "up"
                name: qsTr("The folder above")
                ActionGroup.name: name
                onTapped: root.files.goUp()
            }

            Label {
                objectName: "folder"
                width: column.width - x
                height: up.height
                text: root.files.folder
                size: 3
                elide: Text.ElideLeft
                horizontalAlignment: Text.AlignLeft
                onTextChanged: {
                    entries.wantedPage = 0;
                    Feedback.screenChanged();
                }
            }
        }

        CardGrid {
            id: entries

            kind: "file"
            cards: root.files.entries
            least: Qt.size(48, 9)
            width: column.width
            height: Math.round((Theme.portrait ? 73 : 42) * Theme.unit)
            ActionGroup.name: root.title
            onChosen: key => root.files.choose(key)

            Hint {
                anchors.centerIn: parent
                visible: entries.cards.length === 0
                text: root.saving ? root.files.saveName.replace(/\d{4}-/, "\u200e$&") : qsTr("This folder is empty.")
                elide: Text.ElideMiddle
                horizontalAlignment: Text.AlignHCenter
            }
        }

        KeyGrid {
            width: column.width
            columns: root.saving ? 2 : 1
            ActionGroup.name: qsTr("Actions")

            BarKey {
                objectName: "closeSheet"
                color: Theme.sand
                icon: "back"
                text: qsTr("Back")
                onTapped: root.files.cancel()
            }

            BarKey {
                objectName: "saveHere"
                visible: root.saving
                primary: true
                icon: "check"
                text: qsTr("Save here")
                onTapped: root.files.saveHere()
            }
        }
    }
}
