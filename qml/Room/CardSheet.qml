pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// A few cards over the live view, to read or to choose from.
Sheet {
    id: root

    required property list<listCard> cards
    required property string kind
    property bool plain: false
    // In theme units.
    property size least: Qt.size(24, 22)
    property real tall: 30
    // In place of the cards, when there are none.
    property string none

    signal chosen(string key)
    signal closed

    controls: Column {
        spacing: Theme.gap
        ActionGroup.name: root.title

        CardGrid {
            kind: root.kind
            cards: root.cards
            plain: root.plain
            centred: !root.plain
            wordy: !root.plain
            growth: root.plain ? 1.4 : 1.3
            least: root.least
            width: parent.width
            height: Math.round(root.tall * Theme.unit)
            onChosen: key => root.chosen(key)

            Label {
                visible: root.cards.length === 0
                anchors.fill: parent
                text: root.none
                color: Theme.softInk
                fitted: true
                horizontalAlignment: Text.AlignHCenter
            }
        }

        Key {
            objectName: "closeSheet"
            width: parent.width
            height: Math.round(10 * Theme.unit)
            icon: "back"
            text: qsTr("Back")
            onTapped: root.closed()
        }
    }
}
