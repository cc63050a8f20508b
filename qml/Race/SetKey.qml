pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Race.Model
import Numberyard.Ui

// A topic to choose: its picture or its emblem, with its name where there is room.
Key {
    id: root

    required property ChoiceModel choice
    required property string set
    property bool worded: true
    readonly property string art: choice.pictureOfSet(set)
    readonly property real inset: Math.round(0.6 * Theme.unit)

    picture: art
    name: choice.nameOfSet(set)
    text: worded && art !== "" ? name : ""
    textSize: 3
    checkable: true

    Lazy {
        active: root.art === ""
        anchors.fill: parent
        anchors.margins: root.inset
        sourceComponent: Item {
            id: face

            Formula {
                width: root.worded ? Math.round(0.32 * face.width) : face.width
                height: face.height
                x: Theme.sideways(0, width, face.width)
                largest: 4.5 * Theme.unit
                notation: root.choice.emblemOfSet(root.set)
            }

            Label {
                visible: root.worded
                x: Theme.sideways(face.width - width, width, face.width)
                width: Math.round(0.66 * face.width)
                height: face.height
                text: root.name
                size: 2.6
                fitted: true
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}
