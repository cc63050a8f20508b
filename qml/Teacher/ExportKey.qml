import QtQuick

// Saves a table as a spreadsheet.
DeskKey {
    objectName: "spreadsheet"
    icon: "export"
    text: qsTr("Export")
}
