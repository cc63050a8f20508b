import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The score, counting up, over the personal best.
Column {
    id: root

    required property raceSummary summary
    required property bool showsBest

    property real counted

    NumberAnimation on counted {
        from: Theme.calm ? 1 : 0
        to: 1
        duration: 1100
        easing.type: Easing.OutCubic
    }

    Caption {
        width: root.width
        height: Math.round(6 * Theme.unit)
        picture: "common/badges/star"
        text: qsTr("Score")
    }

    Label {
        objectName: "finalScore"
        width: root.width
        height: Math.round(13 * Theme.unit)
        text: Math.round(root.counted * root.summary.score)
        size: 10.5
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }

    Plate {
        visible: root.showsBest && root.summary.best > 0
        width: root.width
        height: Math.round(7 * Theme.unit)
        radius: height / 2
        color: root.summary.newBest ? Theme.sun : Qt.alpha(Theme.sand, 0.55)
        Accessible.role: Accessible.StaticText
        Accessible.name: best.text

        Caption {
            id: best

            objectName: "best"
            anchors.fill: parent
            anchors.leftMargin: Theme.unit
            anchors.rightMargin: Theme.unit
            icon: "trophy"
            text: root.summary.newBest ? qsTr("New best!") : qsTr("Best: %1").arg(root.summary.best)
            textSize: 3
        }
    }
}
