import QtQuick
import Numberyard.Room.Model
import Numberyard.Teacher.Model
import Numberyard.Ui

// A game and its settings, and the code that carries them to the tablets.
Item {
    id: root

    required property PlanModel plan
    required property RoomModel room

    Component.onCompleted: plan.load()

    GameCards {
        id: games

        kind: "lessonGame"
        cards: root.plan.games
        onChosen: key => root.plan.chooseGame(key)
    }

    CardGrid {
        id: settings

        readonly property real wanted: Math.ceil(cards.length / columnsIn(width)) * (leastHeight + spacing)

        kind: "setting"
        cards: root.plan.settings
        least: Qt.size(44, 11.5)
        y: games.height + Theme.margin
        width: root.width
        height: panel.y - y - Theme.margin
        ActionGroup.name: qsTr("Settings")
        onChosen: key => root.plan.chooseSetting(key)
    }

    Panel {
        id: panel

        y: bar.above - height
        width: root.width
        // It is read from the back of the room, so it has what the settings leave.
        height: Math.floor(Math.max(19 * Theme.unit, Math.min(34 * Theme.unit, bar.above - settings.y - settings.wanted - Theme.margin)))
        color: root.plan.obstacle === "" ? Theme.card : Theme.wrongFill

        Hint {
            id: hint

            x: Theme.margin
            y: Math.round(0.6 * Theme.unit)
            width: panel.width - 2 * x
            objectName: "lessonAdvice"
            text: root.plan.obstacle || qsTr("On each tablet, tap the code key at home and type this.")
            color: root.plan.obstacle === "" ? Theme.softInk : Theme.ink
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            objectName: "lessonCodeShown"
            x: hint.x
            y: hint.height
            width: hint.width
            height: panel.height - y
            text: root.plan.code
            size: 0.52 * panel.height / Theme.unit
            font.letterSpacing: 0.6 * Theme.unit
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }
    }

    ActionBar {
        id: bar

        count: root.room.directs ? 2 : 1

        BarKey {
            objectName: "sendNow"
            visible: root.room.directs
            primary: true
            icon: "send"
            text: qsTr("Send it to everyone now")
            onTapped: {
                const room = root.room;
                if (!root.plan.set)
                    root.plan.toggle();
                room.showLive();
                room.live.sendLesson([]);
            }
        }

        BarKey {
            objectName: "setLesson"
            primary: !root.plan.set && !root.room.directs
            icon: root.plan.set ? "cross" : "check"
            text: root.plan.set ? qsTr("This lesson is on the home screen. Take it off") : qsTr("Put this lesson on the home screen")
            onTapped: root.plan.toggle()
        }
    }
}
