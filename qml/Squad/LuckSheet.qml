pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// Luck or judgement: first the choices that mattered, and then any one duel, run a hundred times.
Sheet {
    id: root

    required property LuckModel luck

    readonly property bool listing: luck.chosen < 0
    readonly property bool guessing: luck.guesses.length > 0
    property int shown: 0

    function account(): string {
        if (guessing)
            return qsTr("Fight it 100 times, with Blue's secret dealt afresh each time. About how many will you win?");
        const count = qsTr("Won: %1 of %2.").arg(luck.wins[shown - 1] ?? 0).arg(shown);
        if (shown < luck.wins.length)
            return count;
        return count + " " + (luck.guessed === luck.expected ? qsTr("You said %1, and that is just what to expect.").arg(luck.guessed) : qsTr("You said %1. With this chance, expect about %2.").arg(luck.guessed).arg(luck.expected));
    }

    objectName: "luckSheet"
    title: listing ? qsTr("Luck or judgement?") : luck.duel.heading
    info: Column {
        Caption {
            visible: root.listing
            width: parent.width
            height: Math.round(7 * Theme.unit)
            text: root.luck.choices.length > 0 ? qsTr("These choices mattered most. Tap one to run it 100 times.") : qsTr("You made no attack in this match.")
        }

        Item {
            id: head

            visible: !root.listing
            width: parent.width
            height: Math.round(10 * Theme.unit)

            Duellists {
                id: pair

                height: head.height
                card: root.luck.duel
                secret: true
            }

            Label {
                objectName: "duelOdds"
                x: pair.width + Theme.gap
                width: head.width - x
                height: head.height
                text: root.luck.duel.odds
                fitted: true
                horizontalAlignment: Text.AlignHCenter

                Spoken {
                    rank: Spoken.Prompt
                }
            }
        }

        RunChart {
            visible: !root.listing
            width: parent.width
            height: Math.round((Theme.portrait ? 50 : 35) * Theme.unit)
            wins: root.luck.wins
            shown: root.shown
            chance: root.luck.duel.chance
        }

        Label {
            objectName: "account"
            visible: !root.listing
            width: parent.width
            height: Math.round(8.5 * Theme.unit)
            text: root.listing ? "" : root.account()
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {
                rank: Spoken.Advice
                when: !growing.running
            }
        }
    }
    controls: Column {
        spacing: Theme.gap

        ChoiceKeys {
            visible: root.listing
            width: parent.width
            luck: root.luck
        }

        KeyGrid {
            id: guesses

            visible: !root.listing
            width: parent.width
            columns: root.guessing ? 3 : 1
            ActionGroup.name: root.title

            Repeater {
                model: root.guessing ? root.luck.guesses : [-1]

                Key {
                    required property int modelData
                    required property int index

                    objectName: modelData < 0 ? "runAgain" : "guess-" + index
                    width: guesses.cell
                    height: Math.round(10 * Theme.unit)
                    color: Theme.sun
                    icon: modelData < 0 ? "dice" : ""
                    text: modelData < 0 ? qsTr("Run 100 more") : modelData
                    textSize: 4
                    onTapped: modelData < 0 ? root.luck.run() : root.luck.guess(index)
                }
            }
        }

        SheetKeys {
            width: parent.width
            text: root.listing ? qsTr("Look at every duel") : root.luck.count > 1 ? qsTr("Next duel") : qsTr("Done")
            onClosed: root.listing ? root.luck.open = false : root.luck.chosen = -1
            onAccepted: {
                if (root.listing || root.luck.count > 1)
                    root.luck.chosen = (root.luck.chosen + 1) % root.luck.count;
                else
                    root.luck.open = false;
            }
        }
    }
    onListingChanged: Feedback.screenChanged()

    NumberAnimation {
        id: growing

        target: root
        property: "shown"
        from: 0
        to: 100
        duration: Theme.calm ? 0 : 4000
        easing.type: Easing.InQuad
    }

    Connections {
        target: root.luck

        function onRan(): void {
            growing.restart();
        }
    }
}
