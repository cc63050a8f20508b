import QtQuick
import Numberyard.Teacher.Model

// Narrows the pages to one group, in a class that has any.
DeskKey {
    required property ClassWatch watch

    objectName: "chooseGroup"
    visible: watch.groupName !== ""
    width: Math.min(implicitWidth, 18 * Desk.em)
    icon: "pupils"
    drops: true
    text: watch.groupName
    onTapped: watch.chooseGroup()
}
