pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// Who has a lane: the class, by their pictures.
Sheet {
    id: root

    required property LineUpModel lineUp
    property int lane: 0

    function ask(wanted: int): void {
        lane = wanted;
        open = true;
    }

    objectName: "pupilSheet"
    title: qsTr("Who has lane %1?").arg(lane + 1)
    // With low reach a wide sheet would meet the corner keys.
    breadth: Theme.lowReach ? 96 : 128

    controls: Column {
        id: keys

        spacing: Theme.gap

        CardGrid {
            kind: "pupil"
            cards: root.lineUp.candidates
            least: Qt.size(10.5, 10.6)
            growth: 1.6
            centred: true
            width: keys.width
            height: Math.round((Theme.lowReach ? 34 : cards.length > 10 ? 58 : 24) * Theme.unit)
            ActionGroup.name: root.title
            onChosen: key => {
                root.lineUp.seat(root.lane, key);
                root.open = false;
            }
        }

        KeyGrid {
            id: last

            width: keys.width
            columns: remove.visible ? 2 : 1
            ActionGroup.name: back.text

            Key {
                id: back

                objectName: "closePupils"
                width: last.cell
                icon: "back"
                text: qsTr("Back")
                onTapped: root.open = false
            }

            Key {
                id: remove

                objectName: "removeLane"
                visible: root.lineUp.count > 2
                width: last.cell
                icon: "bin"
                text: qsTr("Remove lane")
                onTapped: {
                    root.lineUp.removeLane(root.lane);
                    root.open = false;
                }
            }
        }
    }
}
