pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The window: it feeds the theme, routes the keyboard, and shows either home or one game.
Window {
    id: root

    required property ShellModel shell
    // What notches and system bars take from each side.
    property int insetLeft: 0
    property int insetTop: 0
    property int insetRight: 0
    property int insetBottom: 0

    readonly property GameFrame frame: gameLoader.item as GameFrame
    readonly property Home home: homeLoader.item as Home

    function showGame(): void {
        gameLoader.setSource(shell.gameView, shell.game ? {
            game: shell.game,
            preferences: shell.preferences
        } : {});
    }

    function goBack(): void {
        if (notice.open)
            notice.close();
        else if (home)
            home.closeDialog();
        else if (!frame.closeDialog())
            shell.back();
    }

    title: "Numberyard"
    color: Theme.paper
    minimumWidth: 480
    minimumHeight: 480
    Component.onCompleted: showGame()

    ThemeFeed {
        shell: root.shell
        area: Qt.size(navigator.width, navigator.height)
    }

    Connections {
        target: root.shell

        function onGameChanged(): void {
            root.showGame();
        }

        function onScreenChanged(): void {
            navigator.reset();
        }
    }

    Connections {
        target: Feedback

        function onKeyTouched(): void {
            root.shell.playTap();
        }

        function onScreenChanged(): void {
            root.shell.screenChanged();
        }
    }

    Connections {
        target: root.frame

        function onHomeWanted(): void {
            root.shell.goHome();
        }
    }

    Navigator {
        id: navigator

        anchors.fill: parent
        anchors.leftMargin: root.insetLeft
        anchors.topMargin: root.insetTop
        anchors.rightMargin: root.insetRight
        anchors.bottomMargin: root.insetBottom
        onDigitTyped: digit => root.shell.game?.typeDigit(digit)
        onTextTyped: text => root.shell.game?.typeText(text)
        onSpacePressed: {
            if (!root.shell.game?.typeText(" "))
                press();
        }
        onErasePressed: root.shell.game?.eraseTyping()
        onBackPressed: root.goBack()
        onEnterPressed: {
            if (!root.shell.game?.confirmTyping())
                press();
        }

        Item {
            anchors.fill: parent
            enabled: !notice.open

            Lazy {
                id: homeLoader

                anchors.fill: parent
                active: !root.shell.game
                sourceComponent: Home {
                    shell: root.shell
                    onNoticeWanted: notice.asked = true
                }
            }

            Loader {
                id: gameLoader

                anchors.fill: parent
            }
        }

        NoticeSheet {
            id: notice

            shell: root.shell
        }
    }
}
