pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// What a question is answered with: tiles, a keypad, choices or a line. After a correction, it is the key that goes on.
// It keeps one height for the whole round, and takes as few rows as it can.
Item {
    id: root

    required property LaneModel lane
    // A correction has shown the true answer.
    property bool revealed: lane.settled
    property real spacing: Theme.gap
    property real mostHeight: Theme.area.height
    // Put before each group's name, where there are several pads.
    property string owner
    // Keys used in play are 9 % of the screen's short side.
    readonly property real least: Math.ceil(0.09 * Math.min(Theme.area.width, Theme.area.height))
    readonly property real tallest: Math.floor((Theme.portrait ? (lane.signs ? 12 : 17) : lane.signs && width < 15 * (least + spacing) ? 10.5 : 14.5) * Theme.unit)
    readonly property bool typing: lane.input === LaneModel.Keypad
    readonly property list<string> choices: lane.question.choices
    readonly property int count: typing ? (lane.signs ? 15 : 12) : lane.input === LaneModel.Tiles ? lane.tiles : choices.length
    readonly property int columns: columnsFor(count)
    readonly property int rows: Math.max(1, Math.ceil(count / columns))
    readonly property real keyWidth: Math.floor(Math.min((lane.input === LaneModel.Choice ? 34 : 22) * Theme.unit, (width + spacing) / columns - spacing))
    readonly property real keyHeight: Math.floor(Math.min(lane.input === LaneModel.Choice ? 18 * Theme.unit : tallest, (height + spacing) / rows - spacing))

    function columnsFor(keys: int): int {
        const fit = Math.floor((width + spacing) / (least + spacing));
        const shapes = keys === 15 ? [15, 8, 5, 4, 3] : keys === 12 ? [12, 6, 3] : [10, 5, 3];
        const shape = shapes.find(wide => wide <= fit && (wide < 10 || !Theme.portrait)) ?? 2;
        return Math.max(1, Math.min(keys, shape));
    }

    function placeOf(slot: int): point {
        const row = Math.floor(slot / columns);
        const inRow = Math.min(columns, count - row * columns);
        const left = (width - inRow * (keyWidth + spacing) + spacing) / 2;
        return Qt.point(Math.round(left + slot % columns * (keyWidth + spacing)), height - (rows - row) * (keyHeight + spacing) + spacing);
    }

    height: Math.floor(Math.min(mostHeight, Math.max(Math.ceil(lane.mostKeys / columnsFor(lane.mostKeys)) * (tallest + spacing) - spacing, lane.lined ? (width < 110 * Theme.unit ? 31 : 19) * Theme.unit : 0)))

    Item {
        anchors.fill: parent
        visible: !root.lane.mayGoOn
        // Tiles and choices stay bright, since one of them is marked as the answer.
        opacity: root.lane.phase === LaneModel.Missed && (root.typing || root.lane.input === LaneModel.Line) ? 0.4 : 1
        ActionGroup.name: root.owner + qsTr("Answers")

        Repeater {
            model: root.lane.input === LaneModel.Tiles ? root.count : 0

            AnswerKey {
                id: tile

                required property int index

                objectName: "tile-" + name
                lane: root.lane
                box: Qt.rect(root.placeOf(index).x, root.placeOf(index).y, root.keyWidth, root.keyHeight)
                name: index + 1
                silent: true
                color: face.tone
                checked: root.revealed && name === root.lane.question.answer
                onMeant: root.lane.give(name)

                TileFace {
                    id: face

                    anchors.centerIn: parent
                    width: parent.width
                    height: Math.min(parent.height, 1.3 * width)
                    number: tile.index + 1
                }
            }
        }

        Repeater {
            model: root.choices.length

            AnswerKey {
                required property int index

                objectName: "choice-" + index
                lane: root.lane
                box: Qt.rect(root.placeOf(index).x, root.placeOf(index).y, root.keyWidth, root.keyHeight)
                notation: root.choices[index] ?? ""
                silent: true
                color: Choices.laneTones[index % Choices.laneTones.length]
                checked: root.revealed && notation === root.lane.question.answer
                onMeant: root.lane.give(notation)
            }
        }

        Lazy {
            active: root.typing
            anchors.fill: parent
            sourceComponent: Keypad {
                lane: root.lane
                owner: root.owner
                columns: root.columns
                keySize: Qt.size(root.keyWidth, root.keyHeight)
                spacing: root.spacing
            }
        }

        Lazy {
            active: root.lane.input === LaneModel.Line
            anchors.fill: parent
            sourceComponent: LinePad {
                alone: root.owner === ""
                lane: root.lane
                spacing: root.spacing
            }
        }
    }

    MainKey {
        objectName: "goOn"
        visible: root.lane.mayGoOn
        x: Math.round((root.width - width) / 2)
        y: root.height - height
        width: Math.min(root.width, Math.round(56 * Theme.unit))
        height: Math.min(root.height, Math.round(14.5 * Theme.unit))
        icon: "next"
        text: qsTr("Go on")
        ActionGroup.name: root.owner + text
        onTapped: root.lane.goOn()
    }
}
