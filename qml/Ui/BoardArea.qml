import QtQuick
import Numberyard.Input

// A board's cells, for fingers and the mouse, and through a cursor for the keyboard and the low-reach pad.
GridArea {
    id: root

    readonly property bool cursorShown: enabled && (keyboard.activeFocus || Theme.lowReach)

    function tapCursor(): void {
        tapped(cursor);
    }

    ActionGroup.name: qsTr("Board")

    // Behind the area, so only the keyboard and assistive tools reach it.
    TapArea {
        id: keyboard

        objectName: "cells"
        z: -1
        anchors.fill: parent
        standsFor: root
        Accessible.role: Accessible.Cell
        Accessible.name: root.description
        Accessible.onPressAction: tap()
        onTapped: root.tapCursor()
    }
}
