pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The puzzles that a teacher has kept for the class, a page at a time.
Item {
    id: root

    required property PhotonModel photon

    readonly property list<levelCard> cards: photon.classPuzzles.cards
    readonly property int perPage: Theme.lowReach ? 6 : 12
    readonly property real ceiling: Theme.lowReach ? height / 2 + Theme.unit : Theme.chrome + 3 * Theme.unit
    readonly property real floor: height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
    property int first: 0

    signal pageWanted(int page)

    function choose(number: int): void {
        if (edit.checked)
            pageWanted(photon.classPuzzles.openInWorkshop(number) ? PhotonModel.SketchPage : PhotonModel.WorkshopPage);
        else
            photon.playClassPuzzle(number);
    }

    Lab {
        anchors.fill: parent
    }

    Heading {
        text: edit.checked ? qsTr("Tap the one to edit") : qsTr("Class puzzles")
    }

    KeyGrid {
        id: grid

        readonly property int count: Math.min(root.perPage, root.cards.length - root.first)
        readonly property int widest: Theme.portrait || Theme.lowReach ? 3 : 4

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((root.ceiling + tools.y - Theme.margin - height) / 2)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(columns * 38 * Theme.unit))
        columns: Math.max(1, Math.min(widest, count))
        ActionGroup.name: qsTr("Class puzzles")

        Repeater {
            model: grid.count

            LevelKey {
                required property int index

                objectName: "classPuzzle-" + card.number
                width: grid.cell
                height: Math.round((Theme.lowReach ? 16 : 22) * Theme.unit)
                card: root.cards[Math.min(root.first + index, root.cards.length - 1)]
                name: card.title
                onTapped: root.choose(card.number)
            }
        }
    }

    Row {
        id: tools

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.floor - height)
        spacing: Theme.gap
        ActionGroup.name: qsTr("Tools")

        Key {
            id: edit

            objectName: "editClassPuzzle"
            width: Math.round(28 * Theme.unit)
            height: Theme.target
            icon: "pencil"
            text: qsTr("Edit")
            checkable: true
            onTapped: checked = !checked
        }

        Key {
            objectName: "moreClassPuzzles"
            visible: root.cards.length > root.perPage
            width: edit.width
            height: edit.height
            icon: "next"
            text: qsTr("More puzzles")
            onTapped: root.first = root.first + root.perPage < root.cards.length ? root.first + root.perPage : 0
        }
    }
}
