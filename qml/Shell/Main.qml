pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Room
import Numberyard.Shell.Model
import Numberyard.Ui

// The window: it feeds the theme, routes the keyboard, and shows home, one game or the teacher's area.
Window {
    id: root

    required property ShellModel shell
    // What notches and system bars take from each side.
    property int insetLeft: 0
    property int insetTop: 0
    property int insetRight: 0
    property int insetBottom: 0

    readonly property GameFrame frame: shell.game ? gameLoader.item as GameFrame : null
    readonly property TeacherFrame teacherFrame: teacherLoader.item as TeacherFrame
    readonly property Lobby lobby: lobbyLoader.item as Lobby
    // One of the window's own dialogs lies over everything.
    readonly property bool asking: notice.open || pin.open || shell.password.open
    // It is not in theme units, since they come from the room that the band leaves.
    readonly property int bandHeight: Math.max(44, Math.round(0.055 * Math.min(navigator.width, navigator.height)))
    // Screens wait for the theme to be fed, or they would be laid out twice.
    property bool fed: false
    property bool loadingGame: false
    readonly property bool held: shell.follower.held
    // The live lesson has the screen.
    readonly property bool inLesson: shell.room.live !== null || shell.follower.seat !== null

    function showGame(): void {
        loadingGame = true;
        gameLoader.setSource(shell.gameView, shell.loadedGame ? {
            game: shell.loadedGame,
            preferences: shell.preferences
        } : {});
        loadingGame = false;
    }

    function goBack(leaving: bool): void {
        if (held)
            return;
        if (notice.open)
            notice.close();
        else if (pin.open)
            shell.pin.cancel();
        else if (shell.password.open)
            shell.password.cancel();
        else if (lesson.back())
            return;
        else if (teacherFrame && !teacherFrame.closeDialog())
            shell.closeTeacher();
        else if (frame && (frame.game.helping || !frame.closeDialog()))
            shell.back();
        else if (lobby && !lobby.closeDialog() && leaving && !shell.kiosk.locked)
            shell.backedOut();
    }

    title: "Numberyard"
    color: Theme.paper
    minimumWidth: 480
    minimumHeight: 480
    Component.onCompleted: {
        fed = true;
        showGame();
    }

    ThemeFeed {
        shell: root.shell
        // Home waits behind the picker at the size that a pupil gets, so signing in has nothing to lay out.
        area: Qt.size(navigator.width, navigator.height - (root.shell.signIn.guest && root.shell.signIn.settled ? 0 : root.bandHeight))
    }

    Connections {
        target: root.shell

        function onLoadedGameChanged(): void {
            root.showGame();
        }

        function onTeacherChanged(): void {
            teacherLoader.setSource(root.shell.teacher ? "../Teacher/TeacherArea.qml" : "", root.shell.teacher ? {
                teacher: root.shell.teacher
            } : {});
        }

        function onScreenChanged(): void {
            navigator.reset();
        }

        function onStoodBy(): void {
            root.lobby?.closeAll();
        }
    }

    Connections {
        target: Feedback

        function onKeyTouched(): void {
            root.shell.play("common/sounds/tap");
        }

        function onScreenChanged(): void {
            if (!root.loadingGame)
                root.shell.screenChanged();
        }
    }

    Connections {
        target: root.frame

        function onHomeWanted(): void {
            root.shell.goHome();
        }
    }

    Connections {
        target: root.teacherFrame

        function onClosed(): void {
            root.shell.closeTeacher();
        }
    }

    Binding {
        target: root.shell
        property: "teacherBusy"
        value: root.teacherFrame?.busy ?? false
    }

    KeyRouter {
        id: navigator

        // Not anchors, since the window's content has no size until it is shown.
        x: root.insetLeft
        y: root.insetTop
        width: root.width - root.insetLeft - root.insetRight
        height: root.height - root.insetTop - root.insetBottom
        shell: root.shell
        pinOpen: pin.open
        noticeOpen: notice.open
        onBackPressed: bySystem => root.goBack(bySystem)

        Item {
            id: stage

            objectName: "windowStage"
            y: Theme.lowReach ? 0 : band.height
            width: parent.width
            height: parent.height - band.height
            visible: !root.held

            Item {
                anchors.fill: parent
                enabled: !root.asking && !root.shell.room.joining

                Lazy {
                    id: lobbyLoader

                    anchors.fill: parent
                    large: true
                    active: root.fed && !root.shell.game && !root.shell.teacher && !root.inLesson
                    sourceComponent: Lobby {
                        shell: root.shell
                        onNoticeWanted: notice.asked = true
                    }
                }

                Loader {
                    id: gameLoader

                    anchors.fill: parent
                    // Not hidden, or its drawings would wait.
                    opacity: root.shell.game ? 1 : 0
                    enabled: root.shell.game !== null
                }

                Loader {
                    id: teacherLoader

                    anchors.fill: parent
                }
            }

            LessonLayer {
                id: lesson

                anchors.fill: parent
                enabled: !root.asking
                shell: root.shell
                onLessonWanted: {
                    root.shell.openTeacher();
                    root.teacherFrame?.showLessons();
                }
            }

            RewardLayer {
                shell: root.shell
            }

            PasswordSheet {
                shell: root.shell
                open: root.shell.password.open && !notice.open && !pin.open
            }

            PinSheet {
                id: pin

                shell: root.shell
                open: root.shell.pin.open && !notice.open
            }

            NoticeSheet {
                id: notice

                shell: root.shell
            }
        }

        Lazy {
            id: band

            y: Theme.lowReach ? stage.height : 0
            width: parent.width
            height: active ? root.bandHeight : 0
            active: !root.shell.signIn.guest
            visible: !root.held
            enabled: !root.asking && !root.shell.room.joining
            sourceComponent: PupilBand {
                shell: root.shell
            }
        }

        Lazy {
            anchors.fill: parent
            active: root.held
            sourceComponent: HoldScreen {
                preferences: root.shell.preferences
            }
        }
    }

    Assistance {
        shell: root.shell
        screen: navigator
    }
}
