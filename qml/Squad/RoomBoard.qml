pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Squad.Model
import Numberyard.Ui

// The board while the class plays in pairs: who plays whom, and one match with nobody's secrets.
Item {
    id: root

    required property BoardGame game
    readonly property PairsModel pairs: game as PairsModel
    readonly property bool watching: pairs.names.length > 0
    readonly property int ceiling: Theme.chrome + Theme.margin
    readonly property int floor: height - Theme.margin - (Theme.lowReach ? Theme.chrome : 0)
    // The watched match has a square, beside the list or over it.
    readonly property int side: !watching ? 0 : Theme.portrait ? Math.min(width - 2 * Theme.margin, 0.58 * (floor - ceiling)) : Math.min(floor - ceiling, width / 2)

    component Player: Panel {
        property alias text: name.text
        property alias ink: name.color

        x: Math.round((parent.width - width) / 2)
        width: Math.round(36 * Theme.unit)
        height: Math.round(6.4 * Theme.unit)
        color: Theme.ink

        Label {
            id: name

            anchors.fill: parent
            anchors.leftMargin: Theme.gap
            anchors.rightMargin: Theme.gap
            size: 3.9
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Lawn {
        anchors.fill: parent
    }

    Heading {
        width: Math.round(50 * Theme.unit)
        text: root.pairs.started ? qsTr("Tap a match to watch it") : qsTr("Here: %1").arg(root.pairs.cards.length)
    }

    Panel {
        visible: !root.pairs.started
        anchors.fill: list
        anchors.margins: -Theme.gap
    }

    CardGrid {
        id: list

        kind: root.pairs.started ? "match" : "player"
        cards: root.pairs.cards
        plain: !root.pairs.started
        checkable: root.pairs.started
        least: root.pairs.started ? Qt.size(36, 9) : Qt.size(24, 9)
        growth: root.pairs.started ? 1.3 : 2.6
        centred: !root.pairs.started
        x: root.pairs.started ? Theme.margin : 2 * Theme.margin
        y: root.ceiling + (Theme.portrait && root.watching ? root.side + Theme.margin : 0)
        width: root.width - 2 * x - (Theme.portrait || !root.watching ? 0 : root.side + Theme.margin)
        height: (root.pairs.started ? root.floor : keys.y - Theme.margin - Theme.gap) - y
        ActionGroup.name: qsTr("Matches")
        onChosen: key => root.pairs.watch(key)
    }

    Lazy {
        active: root.watching
        x: Theme.portrait ? Math.round((root.width - width) / 2) : root.width - width - Theme.margin
        y: root.ceiling
        width: root.side
        height: root.side
        sourceComponent: Item {
            Player {
                id: blue

                text: root.pairs.names[1] ?? ""
                ink: Tokens.labelOf("blue")
            }

            Board {
                anchors.centerIn: parent
                rim: 1.4 * Theme.unit
                cell: Math.max(1, Math.min((root.side - 2 * rim) / columns, (root.side - 2 * (rim + blue.height + Theme.gap)) / rows))
                board: root.pairs.watched
                interactive: false
                covered: false
                swayingSide: ""
                winner: ""
                coached: false
            }

            Player {
                y: root.side - height
                text: root.pairs.names[0] ?? ""
                ink: Tokens.labelOf("red")
            }
        }
    }

    Row {
        id: keys

        visible: !root.pairs.started
        x: Math.round((root.width - width) / 2)
        y: root.floor - height
        spacing: Theme.gap
        layoutDirection: Theme.direction
        ActionGroup.name: start.text

        Key {
            objectName: "rules"
            width: Math.round(32 * Theme.unit)
            height: start.height
            icon: "grid"
            text: root.pairs.classic ? qsTr("Classic") : qsTr("Memory")
            onTapped: root.pairs.classic = !root.pairs.classic
        }

        MainKey {
            id: start

            objectName: "start"
            width: Math.round(56 * Theme.unit)
            text: qsTr("Start")
            onTapped: {
                Feedback.screenChanged();
                root.pairs.start();
            }
        }
    }
}
