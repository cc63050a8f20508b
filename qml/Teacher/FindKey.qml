import QtQuick
import Numberyard.Teacher.Model

// Filters a page's table, or clears the filter.
DeskKey {
    required property PageModel page

    objectName: "find"
    icon: page.table.filter === "" ? "find" : "cross"
    checked: page.table.filter !== ""
    name: checked ? qsTr("Show every row") : qsTr("Find")
    onTapped: {
        if (checked)
            page.table.filter = "";
        else if (mouse.hovered)
            Desk.findWanted(page.table);
        else
            page.find();
    }

    // Whoever has a mouse has a keyboard, and needs none on the screen.
    HoverHandler {
        id: mouse

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
    }
}
