pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A level's code, large enough to read from the back of the room.
Sheet {
    id: root

    required property CodeModel codes
    required property string code

    signal closed

    objectName: "codeSheet"
    title: qsTr("This level's code")
    info: Column {
        Panel {
            width: parent.width
            height: Math.round((root.code.length > 14 ? 34 : 22) * Theme.unit)

            Label {
                objectName: "levelCode"
                anchors.fill: parent
                anchors.margins: Theme.margin
                text: root.code.split("-").join(" ")
                size: 11
                fitted: true
                horizontalAlignment: Text.AlignHCenter
            }
        }

        Label {
            width: parent.width
            height: Math.round(11 * Theme.unit)
            text: qsTr("On another device, open Photon Forge and choose “Type a code”.")
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
    controls: KeyGrid {
        id: keys

        columns: 2
        ActionGroup.name: root.title

        Key {
            property bool used: false

            objectName: "copyCode"
            width: keys.cell
            height: done.height
            icon: used ? "check" : "copy"
            text: used ? qsTr("Copied") : qsTr("Copy")
            onTapped: {
                root.codes.copy(root.code);
                used = true;
            }
        }

        MainKey {
            id: done

            objectName: "closeSheet"
            width: keys.cell
            icon: "check"
            text: qsTr("Done")
            onTapped: root.closed()
        }
    }
}
