pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Ui

// How a picture is built, with no words needed: the hand fills a ten-frame.
Column {
    id: root

    // The teacher's kit, whose pieces can change size.
    required property bool free
    property int beat: 0

    objectName: "kitDemonstration"
    spacing: Theme.gap

    Timer {
        interval: 800
        repeat: true
        // Ambient motion stops within a minute.
        running: root.beat < 60
        triggeredOnStart: true
        onTriggered: {
            if (root.beat++ % 6 === 0)
                board.bench.clear();
            else
                board.bench.add(0, 1);
        }
    }

    Workbench {
        id: board

        width: root.width
        height: Math.round(36 * Theme.unit)
        enabled: false
        bench.tool: 0

        GhostHand {
            tip: Qt.point((0.03 + 0.08 * ((root.beat + 5) % 6)) * board.width, 0.4 * board.height)
            pressing: root.beat % 6 !== 1
        }
    }

    Label {
        width: root.width
        height: Math.round(12 * Theme.unit)
        text: root.free ? qsTr("Tap or drag to add pieces. The key between minus and plus changes their size.") : qsTr("Tap or drag to build the picture. Then answer.")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
