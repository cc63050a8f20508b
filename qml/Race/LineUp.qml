pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The lanes before a race at the board: each one's pupil, and its facts and pace.
KeyGrid {
    id: root

    required property LineUpModel lineUp
    required property real cardHeight
    // The two keys of a lane are side by side.
    required property bool compact

    signal pupilWanted(int lane)
    signal factsWanted(int lane)

    layoutDirection: Qt.LeftToRight
    columns: Choices.laneTones.length

    Repeater {
        model: root.columns

        Item {
            id: card

            required property int index
            readonly property PlaceModel place: root.lineUp.place(index)
            readonly property real space: Math.round(0.8 * Theme.unit)

            visible: index < root.lineUp.count
            width: root.cell
            height: root.cardHeight
            ActionGroup.name: qsTr("Lane %1").arg(index + 1)

            PictureKey {
                id: pupil

                objectName: "lanePupil-" + card.index
                width: root.compact ? Math.round(0.62 * card.width) : card.width
                height: root.compact ? card.height : card.height - facts.height - card.space
                color: Choices.laneTones[card.index]
                art: card.place.player.picture
                name: card.place.player.name
                onTapped: root.pupilWanted(card.index)
            }

            Key {
                id: facts

                objectName: "laneFacts-" + card.index
                x: root.compact ? pupil.width + card.space : 0
                y: card.height - height
                width: card.width - x
                height: root.compact ? card.height : Math.round(9.8 * Theme.unit)
                name: card.place.nameOfSet(card.place.factSet) + ", " + card.place.nameOfPace(card.place.pace)
                onTapped: root.factsWanted(card.index)

                Grid {
                    anchors.centerIn: parent
                    columns: root.compact ? 1 : 2
                    columnSpacing: Theme.gap

                    Repeater {
                        model: 2

                        Art {
                            required property int index

                            name: index === 0 ? card.place.pictureOfSet(card.place.factSet) : "race/icons/pace-" + card.place.pace
                            width: Math.round(6.8 * Theme.unit)
                            height: width
                        }
                    }
                }
            }
        }
    }

    Key {
        objectName: "addLane"
        visible: root.lineUp.count < root.columns
        width: root.cell
        height: root.cardHeight
        icon: "plus"
        name: qsTr("Add a lane")
        textSize: 6
        ActionGroup.name: name
        onTapped: {
            Feedback.screenChanged();
            root.lineUp.addLane();
        }
    }
}
