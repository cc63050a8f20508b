pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The modes, by pictures, and the next lesson one tap away.
Item {
    id: root

    required property SorobanModel soroban

    readonly property list<string> modes: ["lessons", "explore", "show", "practice", "flash", "kyu", "anzan"]
    readonly property list<string> modeNames: [qsTr("Lessons"), qsTr("Explore"), qsTr("Show me"), qsTr("Practice"), qsTr("Flash"), qsTr("Belts"), qsTr("Anzan")]
    readonly property int columns: Theme.portrait ? 4 : 7
    readonly property int cardWidth: Math.min((Theme.lowReach ? Theme.portrait ? 17 : 26 : 30) * Theme.unit, (width - 2 * Theme.margin + Theme.gap) / columns - Theme.gap)
    readonly property int cardHeight: cardWidth + 6.5 * Theme.unit
    readonly property int cardsTop: go.y - Math.ceil(modes.length / columns) * (cardHeight + Theme.gap)
    readonly property int heroHeight: Math.min(cardsTop - (Theme.portrait ? Theme.chrome + 2 * Theme.margin : 4 * Theme.margin), 0.42 * width)
    readonly property bool hasProps: width > 3.4 * heroHeight

    signal chosen(int mode)

    Room {
        anchors.fill: parent
        horizon: root.cardsTop - Math.round(7 * Theme.unit)
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.cardsTop - height - Theme.gap
        height: root.heroHeight
        spacing: Theme.gap

        Art {
            visible: root.hasProps
            anchors.bottom: parent.bottom
            name: "soroban/room/tea"
            width: Math.round(0.55 * root.heroHeight)
            height: Math.round(width * 18 / 26)
        }

        Tutor {
            height: root.heroHeight
            pose: "point"
        }

        // A toy: what is on it goes nowhere.
        ChosenAbacus {
            anchors.bottom: parent.bottom
            soroban: root.soroban
            roomWidth: 1.25 * root.heroHeight
            roomHeight: 0.8 * root.heroHeight
            rods: 7
            value: "1234567"
            numerals: false
            placeNames: false
            interactive: true
            listed: false
            onEdited: edit => value = edit
        }

        Art {
            visible: root.hasProps
            anchors.bottom: parent.bottom
            name: "soroban/room/bonsai"
            width: Math.round(0.6 * root.heroHeight)
            height: width
        }
    }

    Item {
        ActionGroup.name: qsTr("Ways to play")

        Repeater {
            model: root.modes

            Key {
                id: card

                required property int index
                required property string modelData
                readonly property int row: Math.floor(index / root.columns)
                readonly property int inRow: Math.min(root.columns, root.modes.length - row * root.columns)

                objectName: "mode-" + modelData
                x: Theme.sideways(Math.round((root.width + Theme.gap) / 2 + (index % root.columns - inRow / 2) * (width + Theme.gap)), width, root.width)
                y: root.cardsTop + row * (height + Theme.gap)
                width: root.cardWidth
                height: root.cardHeight
                name: root.modeNames[index]
                onTapped: root.chosen([TaskModel.Lesson, TaskModel.Explore, TaskModel.ShowMe, TaskModel.Practice, TaskModel.Flash, TaskModel.Paper, TaskModel.Anzan][index])

                Art {
                    id: poster

                    name: "soroban/cards/" + card.modelData
                    x: Math.round(Theme.unit)
                    y: x
                    width: card.width - 2 * x
                    height: width
                }

                Label {
                    x: poster.x
                    y: poster.y + poster.height
                    width: poster.width
                    height: Math.round(5.6 * Theme.unit)
                    text: card.name
                    size: 3.6
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }
    }

    MainKey {
        id: go

        objectName: "nextLesson"
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
        width: Math.round(82 * Theme.unit)
        text: qsTr("Lesson %1: %2").arg(root.soroban.lessons.next.number).arg(root.soroban.lessons.next.title)
        ActionGroup.name: text
        onTapped: root.soroban.learn(root.soroban.lessons.next.lessonId)
    }
}
