import QtQuick
import Numberyard.Ui

// In place of a page's contents: why there are none yet.
Column {
    id: root

    property alias text: words.text

    anchors.centerIn: parent

    Schoolhouse {
        anchors.horizontalCenter: parent.horizontalCenter
        height: Math.round(Math.min(46 * Theme.unit, root.parent.width / 2, root.parent.height - words.height))
    }

    Label {
        id: words

        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.round(80 * Theme.unit)
        height: Math.round(16 * Theme.unit)
        size: 3.8
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
