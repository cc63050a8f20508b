import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// One pace: an animal for the child, over the seconds for the teacher.
Key {
    id: root

    required property SetUpModel setUp
    required property string modelData

    objectName: "pace-" + modelData
    height: Math.round(13.2 * Theme.unit)
    name: Choices.paceName(modelData)
    checkable: true
    checked: setUp.pace === modelData
    onTapped: setUp.pace = modelData

    Art {
        id: animal

        name: "race/icons/pace-" + root.modelData
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(0.6 * Theme.unit)
        width: Math.round(7.6 * Theme.unit)
        height: width
    }

    Label {
        x: Theme.outline
        y: animal.y + animal.height - Theme.outline
        width: root.width - 2 * x
        height: Math.round(3.4 * Theme.unit)
        //: Short for "automatic"; and a number of seconds.
        text: root.modelData === "auto" ? qsTr("Auto") : qsTr("%1 s").arg(root.setUp.secondsAt(root.modelData))
        size: 2.5
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
