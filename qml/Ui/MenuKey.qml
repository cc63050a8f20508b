import QtQuick

// Beside pause. In a round it goes to the menu, on a page of the menu it goes back, and on the first page
// it opens the game's options.
Key {
    id: root

    required property bool atMenu
    required property bool atFirstPage
    required property string optionsName
    // Leaving now would lose work.
    property bool costly: false

    readonly property bool opensOptions: atMenu && atFirstPage

    signal optionsWanted
    signal backWanted
    signal menuWanted

    objectName: opensOptions ? "options" : "menu"
    color: confirm.running ? Theme.sun : Theme.card
    icon: opensOptions ? "settings" : atMenu ? "back" : confirm.running ? "warning" : "grid"
    name: opensOptions ? optionsName : confirm.running ? confirm.question : qsTr("Back to the menu")
    onCostlyChanged: confirm.stop()
    onTapped: {
        if (opensOptions)
            root.optionsWanted();
        else if (atMenu)
            root.backWanted();
        else if (!costly || confirm.settle())
            root.menuWanted();
    }

    ConfirmTimer {
        id: confirm
    }
}
