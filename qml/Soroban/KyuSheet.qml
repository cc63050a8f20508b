pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Soroban.Model
import Numberyard.Ui

// What a grade's paper asks, with keys to practise for it and to sit it. One that is won shows its certificate.
Sheet {
    id: root

    required property SorobanModel soroban

    readonly property LadderModel ladder: soroban.ladder

    signal closed

    objectName: "kyuSheet"
    title: ladder.belt.text
    info: Column {
        spacing: Theme.gap

        Certificate {
            visible: root.ladder.belt.on
            width: parent.width
            ladder: root.ladder
        }

        Item {
            id: syllabus

            visible: !root.ladder.belt.on
            width: parent.width
            height: Math.round(33 * Theme.unit)

            Art {
                id: belt

                x: Theme.sideways(0, width, syllabus.width)
                width: Math.round(30 * Theme.unit)
                height: Math.round(width / 1.25)
                name: root.ladder.belt.picture
            }

            Label {
                x: belt.x
                y: belt.height
                width: belt.width
                height: syllabus.height - y
                text: root.ladder.belt.detail + (root.ladder.best === "" ? "" : "\n" + root.ladder.best)
                fitted: true
                horizontalAlignment: Text.AlignHCenter
            }

            Column {
                x: Theme.sideways(belt.width + Theme.margin, width, syllabus.width)
                anchors.verticalCenter: parent.verticalCenter
                width: syllabus.width - belt.width - Theme.margin
                spacing: Math.round(Theme.unit)

                Repeater {
                    model: root.ladder.parts

                    Plate {
                        id: part

                        required property listCard modelData

                        width: parent?.width ?? 0
                        height: Math.round(10 * Theme.unit)
                        radius: Theme.corner
                        color: Qt.alpha(Theme.sand, 0.55)

                        Badge {
                            x: Theme.sideways(Theme.gap, width, part.width)
                            anchors.verticalCenter: parent.verticalCenter
                            size: 7
                            color: Theme.sun
                            glyph: part.modelData.picture
                        }

                        Repeater {
                            model: [part.modelData.text, part.modelData.detail]

                            Label {
                                required property int index
                                required property string modelData

                                x: Theme.sideways(10.5 * Theme.unit, width, part.width)
                                y: Math.round((0.5 + 4.5 * index) * Theme.unit)
                                width: part.width - 12 * Theme.unit
                                height: Math.round(4.5 * Theme.unit)
                                text: modelData
                                size: (index === 0 ? 3.4 : 3) / Theme.textScale
                                color: index === 0 ? Theme.ink : Theme.softInk
                                fontSizeMode: Text.HorizontalFit
                                horizontalAlignment: Theme.leading
                            }
                        }
                    }
                }
            }
        }

        Label {
            objectName: "terms"
            width: parent.width
            height: Math.round(7 * Theme.unit)
            text: root.ladder.terms
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {
                rank: Spoken.Prompt
            }
        }
    }
    controls: Row {
        id: keys

        spacing: Theme.gap
        layoutDirection: Theme.direction
        ActionGroup.name: root.title

        Key {
            id: back

            objectName: "closeSheet"
            width: Math.round(13 * Theme.unit)
            height: sit.height
            icon: "back"
            name: qsTr("Back")
            onTapped: root.closed()
        }

        Key {
            id: practise

            objectName: "practiseKyu"
            width: Math.round(31 * Theme.unit)
            height: sit.height
            color: Theme.sun
            icon: "target"
            text: qsTr("Practice")
            textSize: 3.8
            onTapped: root.soroban.practiseFor(root.ladder.kyu)
        }

        MainKey {
            id: sit

            objectName: "sit"
            width: keys.width - back.width - practise.width - 2 * keys.spacing
            icon: "pencil"
            text: qsTr("Sit the paper")
            textSize: 3.8
            onTapped: root.soroban.sit(root.ladder.kyu)
        }
    }
}
