pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Beside the games: Go, the railway, signing in, and the lesson code.
Flow {
    id: root

    required property ShellModel shell
    required property bool stacked
    readonly property bool guest: shell.signIn.guest
    readonly property string code: shell.next.code
    readonly property bool going: shell.next.text !== ""
    readonly property int count: 2 + (going ? 1 : 0) + (guest ? 1 : 0)
    // Stacked, the last two of four share a row.
    readonly property int rows: stacked ? Math.min(3, count) : 1
    readonly property int cell: stacked ? width : (width + spacing) / count - spacing
    readonly property int keyHeight: (height + spacing) / rows - spacing
    readonly property bool crowded: stacked && count > 3
    readonly property real textSize: Math.max(Theme.small, Math.min(4, 0.085 * cell / Theme.unit))

    signal codeWanted

    spacing: Theme.gap
    layoutDirection: Theme.direction
    ActionGroup.name: qsTr("Class")

    Key {
        objectName: "playNext"
        visible: root.going
        width: root.cell
        height: root.keyHeight
        color: Theme.leaf
        icon: root.code === "" || root.shell.next.assigned ? "play" : "lesson"
        text: root.shell.next.text
        textSize: root.textSize
        onTapped: root.shell.next.play()
    }

    Key {
        objectName: "railway"
        width: root.cell
        height: root.keyHeight
        picture: "railway/station-1"
        text: qsTr("My railway")
        textSize: root.textSize
        pointedAt: root.shell.railway.grown
        onTapped: root.shell.map.open = true
    }

    Key {
        objectName: "signIn"
        visible: root.guest
        width: root.crowded ? root.cell - root.spacing - codeKey.width : root.cell
        height: root.keyHeight
        picture: "pupils/fox"
        text: qsTr("Who is playing?")
        textSize: root.crowded ? Theme.small : root.textSize
        onTapped: root.shell.handOver()
    }

    // It shows the lesson's code, for the tablets to copy.
    Key {
        id: codeKey

        readonly property bool bare: root.crowded && root.code === ""

        objectName: "lessonCode"
        width: bare ? Math.max(Theme.target, root.keyHeight) : root.crowded ? Math.floor(0.5 * root.cell) : root.cell
        height: root.keyHeight
        icon: root.crowded && !bare ? "" : "keypad"
        name: root.code === "" ? qsTr("Lesson code") : qsTr("Code: %1").arg(root.code)
        text: bare ? "" : name
        textSize: root.textSize
        onTapped: root.codeWanted()
    }
}
