import QtQuick
import Numberyard.Teacher.Model

// Chooses the dates that a page is about.
DeskKey {
    required property Period period

    objectName: "choosePeriod"
    icon: "calendar"
    drops: true
    text: period.text
    onTapped: period.choose()
}
