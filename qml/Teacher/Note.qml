import QtQuick
import Numberyard.Ui

// A few lines of a report, under their title.
Panel {
    id: root

    property alias title: heading.text
    property string text

    Hint {
        id: heading

        x: Theme.margin
        y: Math.round(0.6 * Theme.unit)
        width: root.width - 2 * x
    }

    Label {
        objectName: root.objectName + "Text"
        x: heading.x
        y: heading.y + heading.height
        width: heading.width
        height: root.height - y - Theme.unit
        text: root.text || qsTr("None so far.")
        size: 4
        fitted: true
        wrapMode: Text.NoWrap
        lineHeight: 0.9
        horizontalAlignment: Theme.leading
    }
}
