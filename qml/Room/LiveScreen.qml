pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Room.Model
import Numberyard.Ui

// The live lesson on a teacher's screen: a tile for each pupil, or the class game that is on.
Item {
    id: root

    required property RoomModel room
    required property LiveModel live
    required property Preferences preferences
    readonly property bool free: !games.open && !answers.open
    readonly property bool playing: live.game !== null

    // There is no lesson to send, and one is set in the teacher's area.
    signal lessonWanted

    function back(): void {
        if (!free) {
            games.open = false;
            live.watch();
        } else if (tiles.choosing) {
            tiles.choosing = false;
        } else if (playing) {
            live.endGame();
        } else {
            room.closeLive();
        }
    }

    function send(pupils: list<string>): void {
        live.sendLesson(pupils);
        tiles.choosing = false;
        sent.restart();
    }

    component BarKey: Key {
        width: bar.cell
        height: bar.height
        textSize: width < 28 * Theme.unit ? Theme.small : Theme.body
    }

    onPlayingChanged: {
        board.setSource(live.gameView, playing ? {
            game: live.game
        } : {});
        Feedback.screenChanged();
    }

    PinGate {
        id: telling

        property string pupil

        admitsCover: true
        purpose: qsTr("This shows each pupil's mistakes to whoever can see the screen.")
        onGranted: {
            // The PIN for one child does not unlock the whole board.
            if (pupil === "")
                root.live.telling = true;
            else
                root.live.watch(pupil);
        }
    }

    Timer {
        id: sent

        interval: 2500
    }

    Item {
        anchors.fill: parent
        visible: !root.playing
        enabled: root.free

        Label {
            id: title

            x: Theme.margin + 2 * (Theme.target + Theme.gap)
            y: Theme.margin
            width: root.width - 2 * x
            height: Theme.target
            text: root.live.className
            size: Theme.title
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            id: summary

            objectName: "liveSummary"
            x: Theme.margin
            y: title.y + title.height
            width: root.width - 2 * x
            height: Math.round(5.5 * Theme.unit)
            text: tiles.choosing ? qsTr("Tap the pupils who are to have the lesson.") : root.live.summary + "  ·  " + root.room.mark
            size: 3
            color: Theme.softInk
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        TileGrid {
            id: tiles

            x: Theme.margin
            y: summary.y + summary.height + Theme.gap
            width: root.width - 2 * x
            height: bar.y - y - Theme.gap
            live: root.live
            onTapped: pupil => {
                if (choosing) {
                    chosen = chosen.includes(pupil) ? chosen.filter(each => each !== pupil) : chosen.concat([pupil]);
                } else if (root.live.telling) {
                    root.live.watch(pupil);
                } else {
                    telling.pupil = pupil;
                    telling.ask();
                }
            }
        }

        KeyGrid {
            id: bar

            x: Theme.margin
            y: root.height - height - Theme.margin - (Theme.lowReach ? Theme.chrome : 0)
            width: root.width - 2 * x
            height: Math.round(10 * Theme.unit)
            columns: tiles.choosing ? 2 : root.live.lesson === "" ? 3 : 4
            ActionGroup.name: qsTr("Actions")

            BarKey {
                objectName: "eyesOnMe"
                visible: !tiles.choosing
                icon: "eye"
                text: root.live.holding ? qsTr("Carry on") : qsTr("Eyes on me!")
                checkable: true
                checked: root.live.holding
                onTapped: root.live.holding = !root.live.holding
            }

            BarKey {
                objectName: "sendLesson"
                visible: !tiles.choosing
                icon: root.live.lesson === "" ? "lesson" : sent.running ? "check" : "send"
                text: root.live.lesson === "" ? qsTr("Choose a lesson") : sent.running ? qsTr("Sent") : qsTr("Send %1").arg(root.live.lesson)
                onTapped: root.live.lesson === "" ? root.lessonWanted() : root.send([])
            }

            BarKey {
                objectName: "chooseGroup"
                visible: root.live.lesson !== ""
                icon: tiles.choosing ? "back" : "pupils"
                text: tiles.choosing ? qsTr("Back") : qsTr("Send to a group")
                onTapped: {
                    Feedback.screenChanged();
                    tiles.chosen = [];
                    tiles.choosing = !tiles.choosing;
                }
            }

            BarKey {
                objectName: tiles.choosing ? "sendToGroup" : "playTogether"
                enabled: !tiles.choosing || tiles.chosen.length > 0
                color: enabled ? Theme.leaf : Theme.card
                icon: tiles.choosing ? "send" : "train"
                text: tiles.choosing ? qsTr("Send %1").arg(root.live.lesson) : qsTr("Play together")
                onTapped: {
                    if (tiles.choosing)
                        root.send(tiles.chosen);
                    else
                        games.open = true;
                }
            }
        }
    }

    Loader {
        id: board

        anchors.fill: parent
    }

    TroubleStrip {
        visible: root.playing && !root.room.connected
        area: Qt.size(root.width, root.height)
        text: root.room.status
    }

    CardSheet {
        id: games

        kind: "classGame"
        title: qsTr("Play together")
        cards: root.live.classGames
        least: Qt.size(21, 21)
        tall: 46
        onChosen: key => {
            open = false;
            root.live.startGame(key);
        }
        onClosed: open = false
    }

    CardSheet {
        id: answers

        kind: "answer"
        open: root.live.watched !== ""
        title: root.live.watched
        cards: root.live.answers
        plain: true
        least: Qt.size(40, 9)
        tall: 40
        none: qsTr("No answers yet.")
        onClosed: root.live.watch()
    }

    Chrome {
        preferences: root.preferences
        available: root.free
        leading: LeaveKey {
            playing: root.playing
            onLeaving: root.playing ? root.live.endGame() : root.room.closeLive()
        }
        trailing: Key {
            objectName: root.playing ? "eyesOnMe" : "tellNames"
            icon: root.playing ? "eye" : root.live.telling ? "unlock" : "lock"
            name: root.playing ? qsTr("Eyes on me!") : qsTr("Show who needs help")
            checkable: true
            checked: root.playing ? root.live.holding : root.live.telling
            onTapped: {
                telling.pupil = "";
                if (root.playing)
                    root.live.holding = !root.live.holding;
                else if (root.live.telling)
                    root.live.telling = false;
                else
                    telling.ask();
            }
        }
    }
}
