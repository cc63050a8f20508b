import QtQuick
import Numberyard.GameKit
import Numberyard.Input

// The keys of a results card: home, the game's menu, a second choice if there is one, and the main one.
// In an assignment, none of them leads out of its lesson.
Row {
    id: root

    required property GameModel game
    // Whether these keys keep to the settings of the round, and so are offered in an assignment too.
    property bool sideStays: false
    property bool mainStays: false
    property bool hasMenu: true
    readonly property alias menu: menu
    // Puts the card aside. Hidden unless a game wants it.
    readonly property alias peek: peek
    // Shown only when it has text.
    readonly property alias side: side
    readonly property alias main: main

    readonly property real small: Math.round(12 * Theme.unit)
    readonly property real rest: width - (1 + (menu.visible ? 1 : 0) + (peek.visible ? 1 : 0)) * (small + spacing)

    signal homeWanted
    signal menuWanted
    signal peekWanted
    signal sideWanted
    signal mainWanted

    spacing: Theme.gap
    layoutDirection: Theme.direction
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
        visible: root.hasMenu && !root.game.assigned
        width: root.small
        height: main.height
        textSize: 4
        onTapped: root.menuWanted()
    }

    Key {
        id: peek

        objectName: "resultsPeek"
        visible: false
        width: root.small
        height: main.height
        icon: "eye"
        name: qsTr("Look at the board")
        textSize: 4
        onTapped: root.peekWanted()
    }

    Key {
        id: side

        objectName: "resultsSide"
        visible: text !== "" && (root.sideStays || !root.game.assigned)
        width: Math.round((peek.visible ? 0.38 : 0.43) * root.rest)
        height: main.height
        color: Theme.sun
        onTapped: root.sideWanted()
    }

    MainKey {
        id: main

        objectName: "resultsMain"
        visible: !root.game.assigned
        width: root.rest - (side.visible ? side.width + root.spacing : 0)
        textSize: 4
        onTapped: root.mainWanted()
    }

    MainKey {
        objectName: "resultsMain"
        visible: root.game.assigned
        width: main.width
        icon: root.game.assignmentDone ? "check" : "play"
        text: root.game.assignmentDone ? qsTr("Done!") : qsTr("Go on")
        textSize: 4
        onTapped: root.game.assignmentDone ? root.homeWanted() : root.mainStays ? root.mainWanted() : root.game.showSetUp()
    }
}
