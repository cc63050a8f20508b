pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// One tile for each possible answer, or a keypad when answers go over 10. It takes as few rows as it can.
Item {
    id: root

    required property LaneModel lane
    // The true answer, once a correction has shown it.
    property int revealed: -1
    property real spacing: Theme.gap
    property real mostHeight: Theme.area.height
    // Put before each group's name, where there are several pads.
    property string owner

    // Keys used in play are 9 % of the screen's short side.
    readonly property real least: Math.ceil(0.09 * Math.min(Theme.area.width, Theme.area.height))
    readonly property int count: lane.keypad ? 12 : lane.pad.length
    readonly property int columns: columnsFor(count)
    readonly property int rows: Math.max(1, Math.ceil(count / columns))
    readonly property real keyWidth: Math.floor(Math.min(22 * Theme.unit, (width + spacing) / columns - spacing))
    readonly property real keyHeight: Math.floor(Math.min((Theme.portrait ? 17 : 14.5) * Theme.unit, (mostHeight + spacing) / rows - spacing))

    function columnsFor(keys: int): int {
        const fit = Math.floor((width + spacing) / (least + spacing));
        const shapes = lane.keypad ? [12, 6, 3] : [10, 5, 3];
        const shape = shapes.find(wide => wide <= fit && (wide < 10 || !Theme.portrait)) ?? 2;
        return Math.max(1, Math.min(keys, shape));
    }

    function placeOf(slot: int): point {
        const row = Math.floor(slot / columns);
        const inRow = Math.min(columns, count - row * columns);
        const left = (width - inRow * (keyWidth + spacing) + spacing) / 2;
        return Qt.point(Math.round(left + slot % columns * (keyWidth + spacing)), row * (keyHeight + spacing));
    }

    height: rows * (keyHeight + spacing) - spacing
    ActionGroup.name: owner + qsTr("Answers")

    Repeater {
        model: root.lane.pad

        Key {
            id: tile

            required property int index
            required property int modelData
            // A finger that came down before the question did cannot be answering it.
            property bool sawQuestion: false

            objectName: "tile-" + modelData
            x: root.placeOf(index).x
            y: root.placeOf(index).y
            width: root.keyWidth
            height: root.keyHeight
            name: modelData
            silent: true
            color: face.tone
            checked: modelData === root.revealed
            onTouched: sawQuestion = root.lane.phase === LaneModel.Asking
            onTapped: {
                if (sawQuestion)
                    root.lane.give(modelData);
            }

            TileFace {
                id: face

                anchors.centerIn: parent
                width: parent.width
                height: Math.min(parent.height, 1.3 * width)
                number: tile.modelData
            }
        }
    }

    Lazy {
        active: root.lane.keypad
        anchors.fill: parent
        sourceComponent: Keypad {
            lane: root.lane
            owner: root.owner
            columns: root.columns
            keySize: Qt.size(root.keyWidth, root.keyHeight)
            spacing: root.spacing
        }
    }
}
