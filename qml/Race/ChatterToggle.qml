import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// Whether the rivals talk; it can be changed before a race and during one.
Toggle {
    required property SetUpModel setUp

    objectName: "chatter"
    glyph: "chat"
    label: qsTr("Robots talk")
    on: setUp.chatter
    onTapped: setUp.chatter = !on
}
