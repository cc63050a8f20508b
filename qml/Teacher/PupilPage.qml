pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// One pupil: how they are doing, their supports and their rounds.
Item {
    id: root

    required property PupilModel pupil
    property int part: 0
    readonly property list<string> partNames: [qsTr("Progress"), qsTr("Skills"), qsTr("Supports"), qsTr("Rounds")]

    Key {
        id: back

        objectName: "closePupil"
        x: Theme.sideways(0, width, root.width)
        icon: "back"
        name: qsTr("Back")
        ActionGroup.name: name
        onTapped: root.pupil.show()
    }

    Art {
        id: portrait

        name: root.pupil.picture
        x: Theme.sideways(back.width + Theme.margin, width, root.width)
        width: back.height
        height: width
    }

    Label {
        objectName: "fullName"
        x: Theme.sideways(root.width - width, width, root.width)
        width: root.width - back.width - Theme.margin - portrait.width - Theme.gap
        height: back.height
        text: root.pupil.name
        size: Theme.heading
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastPixelSize(Theme.small)
        elide: Text.ElideRight
        horizontalAlignment: Theme.leading
    }

    KeyGrid {
        id: parts

        y: back.height + Theme.margin
        width: root.width
        columns: root.partNames.length
        ActionGroup.name: root.pupil.name

        Repeater {
            model: root.partNames.length

            BarKey {
                required property int index

                objectName: "part-" + index
                height: Theme.target
                text: root.partNames[index]
                checkable: true
                checked: root.part === index
                onTapped: root.part = index
            }
        }
    }

    Item {
        id: body

        y: parts.y + parts.height + Theme.margin
        width: root.width
        height: bar.above - y

        PupilProgress {
            visible: root.part === 0
            anchors.fill: parent
            pupil: root.pupil
        }

        CardGrid {
            visible: root.part === 1
            anchors.fill: parent
            kind: "skill"
            cards: root.pupil.topics
            plain: true
            aspect: 1.5
            least: Qt.size(54, 15)
            growth: 1.15
        }

        KeyGrid {
            id: supports

            visible: root.part === 2
            width: body.width
            columns: Theme.portrait ? 1 : 2
            ActionGroup.name: root.partNames[2]

            Repeater {
                model: root.pupil.supports.length

                Toggle {
                    required property int index

                    objectName: "support-" + root.pupil.supports[index].key
                    width: supports.cell
                    height: Math.min(Math.round(14 * Theme.unit), Math.floor((body.height + supports.spacing) / Math.ceil(root.pupil.supports.length / supports.columns) - supports.spacing))
                    label: root.pupil.supports[index].text
                    note: root.pupil.supports[index].detail
                    glyph: root.pupil.supports[index].picture
                    on: root.pupil.supports[index].on
                    onTapped: root.pupil.setSupport(root.pupil.supports[index].key, !on)
                }
            }
        }

        Hint {
            id: hint

            visible: root.part === 3 && rounds.cards.length > 0
            text: qsTr("Tap a round that somebody else played.")
        }

        CardGrid {
            id: rounds

            visible: root.part === 3
            y: hint.height
            width: body.width
            height: body.height - y
            kind: "round"
            cards: root.pupil.rounds
            aspect: 1.5
            least: Qt.size(54, 15)
            growth: 1.15
            ActionGroup.name: root.partNames[3]
            onChosen: key => root.pupil.reassign(key)
        }

        Empty {
            visible: root.part !== 2 && rounds.cards.length === 0
            text: qsTr("This pupil has not played yet.")
        }
    }

    ActionBar {
        id: bar

        count: 5

        BarKey {
            objectName: "parentPage"
            icon: "export"
            text: qsTr("Page for a parent")
            onTapped: root.pupil.saveParentPage()
        }

        BarKey {
            objectName: "renamePupil"
            icon: "pencil"
            text: qsTr("Rename")
            onTapped: root.pupil.rename()
        }

        BarKey {
            objectName: "choosePicture"
            icon: "palette"
            text: qsTr("Picture")
            onTapped: root.pupil.choosePicture()
        }

        BarKey {
            objectName: "movePupil"
            icon: "swap"
            text: qsTr("Change class")
            onTapped: root.pupil.move()
        }

        BarKey {
            objectName: "erasePupil"
            icon: "bin"
            text: qsTr("Erase")
            onTapped: root.pupil.erase()
        }
    }
}
