pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The version, and the notices for Qt and the font.
Sheet {
    id: root

    required property ShellModel shell

    signal closed

    objectName: "aboutSheet"
    title: "Numberyard " + Application.version
    info: Label {
        height: Math.round(46 * Theme.unit)
        text: [qsTr("Free to copy and share, under the MIT licence. It never uses the network."), qsTr("Made with Qt %1, used under the GNU LGPL 3. Qt's source is at download.qt.io.").arg(root.shell.qtVersion), qsTr("The fonts are Andika, by SIL International, and Courier Prime, by Quote-Unquote Apps, under the SIL Open Font License 1.1.")].join("\n\n")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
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
