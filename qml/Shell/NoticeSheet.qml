pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Shell.Model
import Numberyard.Ui

// Tells the teacher of trouble with the records or the policy: once by itself, and never in the middle of play.
Sheet {
    id: root

    required property ShellModel shell
    // From the warning key at home.
    property bool asked: false

    readonly property bool inPlay: shell.follower.seat !== null || (shell.game?.stage === GameModel.Playing && !shell.game.paused)

    function close(): void {
        asked = false;
        shell.readNotice();
    }

    objectName: "noticeSheet"
    open: shell.notice !== "" && (asked || shell.noticeUnread) && !inPlay
    title: qsTr("A note for the teacher")
    info: Message {
        textName: "noticeText"
        height: Math.round(34 * Theme.unit)
        text: root.shell.notice
        glyph: "warning"
        tone: Theme.sun
    }
    controls: Item {
        height: done.height
        ActionGroup.name: root.title

        MainKey {
            id: done

            objectName: "closeNotice"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.round(40 * Theme.unit)
            icon: "check"
            text: qsTr("OK")
            onTapped: root.close()
        }
    }

    Chrome {
        preferences: root.shell.preferences
        available: false
    }
}
