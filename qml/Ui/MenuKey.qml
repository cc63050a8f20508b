import QtQuick

// Beside pause. In a round it goes to the menu, on a page of the menu it goes back, and on the first page
// it opens the game's options.
Key {
    id: root

    required property bool atMenu
    required property bool atFirstPage
    required property string optionsName

    readonly property bool opensOptions: atMenu && atFirstPage

    signal optionsWanted
    signal backWanted
    signal menuWanted

    objectName: opensOptions ? "options" : "menu"
    icon: opensOptions ? "settings" : atMenu ? "back" : "grid"
    name: opensOptions ? optionsName : qsTr("Back to the menu")
    onTapped: {
        if (opensOptions)
            root.optionsWanted();
        else if (atMenu)
            root.backWanted();
        else
            root.menuWanted();
    }
}
