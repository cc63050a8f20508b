import QtQuick
import Numberyard.Input

// Turns pages, round and round, from beside them.
Item {
    id: root

    required property int page
    required property int pages
    readonly property bool roomy: height > 2 * Theme.target + 5 * Theme.unit

    signal turned(int page)

    width: Theme.target
    ActionGroup.name: qsTr("Pages")

    Key {
        objectName: "previousPage"
        visible: root.roomy
        y: count.y - height
        icon: "previous"
        name: qsTr("Previous page")
        onTapped: root.turned((root.page + root.pages - 1) % root.pages)
    }

    Label {
        id: count

        visible: root.roomy
        y: Math.round((root.height - height) / 2)
        width: root.width
        height: Math.round(5 * Theme.unit)
        text: (root.page + 1) + "/" + root.pages
        size: Theme.small
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }

    Key {
        objectName: "nextPage"
        y: root.roomy ? count.y + count.height : Math.round((root.height - height) / 2)
        icon: "next"
        name: qsTr("Next page")
        onTapped: root.turned((root.page + 1) % root.pages)
    }
}
