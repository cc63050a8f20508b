import QtQuick
import Numberyard.Ui

// 3, 2, 1, GO: each swells in, in the colours of a starting light.
Panel {
    id: root

    // 0 is GO.
    required property int count

    readonly property list<color> lights: [Theme.leaf, Theme.sun, Theme.orange, Qt.lighter(Theme.coral, 1.15)]

    objectName: "countdown"
    width: count === 0 ? Math.round(2.2 * height) : height
    radius: height / 2
    color: lights[Theme.calm && count > 0 ? 1 : count] ?? Theme.card
    edgeWidth: 2 * Theme.outline
    onCountChanged: {
        if (!Theme.calm)
            swell.restart();
    }

    Label {
        objectName: "countdownText"
        anchors.fill: parent
        anchors.leftMargin: 2 * Theme.margin
        anchors.rightMargin: 2 * Theme.margin
        text: root.count > 0 ? root.count : qsTr("GO!")
        size: root.count > 0 ? 17 : 14
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }

    NumberAnimation on scale {
        id: swell

        running: !Theme.calm
        from: 0.4
        to: 1
        duration: 450
        easing.type: Easing.OutBack
        easing.overshoot: 2.6
    }
}
