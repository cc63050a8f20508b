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
        else
            page.find();
    }
}
