import QtQuick
import Numberyard.Ui

// A page's keys, in equal parts along its foot.
KeyGrid {
    required property int count
    readonly property real above: y - Theme.margin

    y: (parent?.height ?? 0) - height
    width: parent?.width ?? 0
    height: Math.round(10 * Theme.unit)
    columns: Math.max(1, count)
    ActionGroup.name: qsTr("Actions")
}
