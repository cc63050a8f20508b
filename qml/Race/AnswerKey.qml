pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Race.Model
import Numberyard.Ui

// A key of a pad. A finger that came down before the question did cannot be answering it.
Key {
    id: root

    required property LaneModel lane
    required property rect box
    property string notation
    property bool sawQuestion: false

    signal meant

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    name: (face.item as Formula)?.spoken ?? ""
    onTouched: sawQuestion = lane.phase === LaneModel.Asking
    onTapped: {
        if (sawQuestion)
            meant();
    }

    Lazy {
        id: face

        active: root.notation !== ""
        anchors.fill: parent
        anchors.margins: Math.round(0.1 * Math.min(root.width, root.height))
        sourceComponent: Formula {
            notation: root.notation
            tone: Theme.card
            largest: 0.6 * root.height
        }
    }
}
