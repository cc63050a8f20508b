pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// One tile for each possible answer.
Item {
    id: root

    required property LaneModel lane
    // The true answer, once a correction has shown it.
    property int revealed: -1

    readonly property int columns: Math.max(1, Theme.portrait ? 5 : lane.pad.length)
    readonly property real tileWidth: Math.floor(Math.min(22 * Theme.unit, (width + Theme.gap) / columns - Theme.gap))

    height: tiles.height
    ActionGroup.name: qsTr("Answers")

    Grid {
        id: tiles

        anchors.horizontalCenter: parent.horizontalCenter
        columns: root.columns
        spacing: Theme.gap

        Repeater {
            model: root.lane.pad

            Key {
                id: tile

                required property int modelData
                // A finger that came down before the question did cannot be answering it.
                property bool sawQuestion: false

                objectName: "tile-" + modelData
                width: root.tileWidth
                height: Math.round((Theme.portrait ? 17 : 14.5) * Theme.unit)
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

                    anchors.fill: parent
                    number: tile.modelData
                }
            }
        }
    }
}
