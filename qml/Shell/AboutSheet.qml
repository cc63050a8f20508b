pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The version, and the notices for Qt and the fonts.
Sheet {
    id: root

    required property ShellModel shell
    // As Qt for WebAssembly is.
    readonly property bool underGpl: Qt.platform.os === "wasm"

    signal closed

    objectName: "aboutSheet"
    title: "Numberyard " + Application.version
    info: Column {
        spacing: Math.round(Theme.unit)

        Schoolhouse {
            anchors.horizontalCenter: parent.horizontalCenter
            height: Math.round(19 * Theme.unit)
        }

        Message {
            width: parent.width
            height: Math.round(15 * Theme.unit)
            text: root.underGpl ? qsTr("Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.") : qsTr("Free to copy and share, under the MIT licence. It uses the network only for a room.")
            glyph: "unlock"
            tone: Theme.leaf
        }

        Label {
            width: parent.width
            height: Math.round(21 * Theme.unit)
            text: (root.underGpl ? qsTr("Made with Qt %1, used under the GNU GPL 3. Qt's source is at download.qt.io.") : qsTr("Made with Qt %1, used under the GNU LGPL 3. Qt's source is at download.qt.io.")).arg(root.shell.qtVersion) + "\n" + qsTr("Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)") + (root.underGpl ? "; DejaVu Sans (Bitstream Vera)" : "")
            size: Theme.small
            color: Theme.softInk
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
    controls: MainKey {
        objectName: "closeAbout"
        height: Math.round(10 * Theme.unit)
        icon: "back"
        text: qsTr("Back")
        ActionGroup.name: text
        onTapped: root.closed()
    }
}
