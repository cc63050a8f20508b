pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// Asks before a paper is marked.
Sheet {
    id: root

    required property KyuPaper paper

    readonly property list<bool> answered: paper.answered
    readonly property int count: answered.filter(each => each).length

    signal closed

    objectName: "handInSheet"
    title: qsTr("Hand in your paper?")
    info: ModeNote {
        mode: "kyu"
        text: qsTr("You have answered %1 of %2.").arg(root.count).arg(root.answered.length)
    }
    controls: SheetKeys {
        text: qsTr("Hand in")
        onClosed: root.closed()
        onAccepted: root.paper.handIn()
    }
}
