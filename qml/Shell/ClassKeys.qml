import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Beside the games: what to play next, signing in or the pupil's railway, and the lesson code.
KeyGrid {
    id: root

    required property ShellModel shell
    required property bool stacked
    readonly property bool guest: shell.signIn.guest
    readonly property string code: shell.next.code
    readonly property int count: shell.next.text === "" ? 2 : 3
    readonly property int keyHeight: stacked ? (height + spacing) / count - spacing : height
    readonly property real textSize: Math.min(4, 0.085 * cell / Theme.unit)

    signal railwayWanted
    signal codeWanted

    columns: stacked ? 1 : count
    ActionGroup.name: qsTr("Class")

    Key {
        objectName: "playNext"
        visible: root.count > 2
        width: root.cell
        height: root.keyHeight
        color: Theme.leaf
        icon: root.code === "" ? "play" : "lesson"
        text: root.shell.next.text
        textSize: root.textSize
        onTapped: root.shell.next.play()
    }

    Key {
        objectName: root.guest ? "signIn" : "railway"
        width: root.cell
        height: root.keyHeight
        picture: root.guest ? "pupils/fox" : "railway/station-1"
        text: root.guest ? qsTr("Who is playing?") : qsTr("My railway")
        textSize: root.textSize
        pointedAt: !root.guest && root.shell.railway.grown
        onTapped: root.guest ? root.shell.handOver() : root.railwayWanted()
    }

    // It shows the lesson's code, for the tablets to copy.
    Key {
        objectName: "lessonCode"
        width: root.cell
        height: root.keyHeight
        icon: "keypad"
        text: root.code === "" ? qsTr("Lesson code") : qsTr("Code: %1").arg(root.code)
        textSize: root.textSize
        onTapped: root.codeWanted()
    }
}
