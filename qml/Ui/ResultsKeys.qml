import QtQuick
import Numberyard.Controls

// The keys of a results card: home, the game's menu, a second choice if there is one, and the main one.
Row {
    id: root

    property alias menuIcon: menu.icon
    property alias menuName: menu.name
    property alias sideIcon: side.icon
    // Empty for no second choice.
    property alias sideText: side.text
    property alias mainIcon: main.icon
    property alias mainText: main.text

    readonly property real small: Math.round(12 * Theme.unit)
    readonly property real rest: width - 2 * (small + spacing)

    signal homeWanted
    signal menuWanted
    signal sideWanted
    signal mainWanted

    spacing: Theme.gap
    ActionGroup.name: qsTr("What next?")

    Key {
        objectName: "resultsHome"
        width: root.small
        height: main.height
        icon: "home"
        name: qsTr("Home")
        textSize: 4
        onTapped: root.homeWanted()
    }

    Key {
        id: menu

        objectName: "resultsMenu"
        width: root.small
        height: main.height
        textSize: 4
        onTapped: root.menuWanted()
    }

    Key {
        id: side

        objectName: "resultsSide"
        visible: text !== ""
        width: Math.round(0.43 * root.rest)
        height: main.height
        color: Theme.sun
        onTapped: root.sideWanted()
    }

    MainKey {
        id: main

        objectName: "resultsMain"
        width: root.rest - (side.visible ? side.width + root.spacing : 0)
        textSize: 4
        onTapped: root.mainWanted()
    }
}
