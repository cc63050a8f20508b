pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The digits, Erase and Enter, with minus, point and fraction where a topic needs them.
Item {
    id: root

    required property LaneModel lane
    required property string owner
    required property int columns
    required property size keySize
    required property real spacing
    readonly property real textSize: 0.55 * Math.min(keySize.width, keySize.height) / Theme.unit / Theme.textScale
    // Row by row. "<" erases and "!" enters. Three wide it is a telephone's.
    readonly property string layout: !lane.signs ? (columns === 3 ? "123456789<0!" : columns === 6 ? "12345<67890!" : "1234567890<!") : columns === 4 ? "123-456.789/<0!" : columns === 8 ? "12345-.<67890/!" : "1234567890-./<!"

    function boxOf(key: string): rect {
        const slot = layout.indexOf(key);
        const rowsUp = Math.ceil(layout.length / columns) - Math.floor(slot / columns);
        const left = (width - columns * (keySize.width + spacing) + spacing) / 2;
        // Enter takes what is left of its row.
        const wide = key === "!" ? columns - slot % columns : 1;
        return Qt.rect(Math.round(left + slot % columns * (keySize.width + spacing)), height - rowsUp * (keySize.height + spacing) + spacing, wide * (keySize.width + spacing) - spacing, keySize.height);
    }

    Repeater {
        model: 2

        Item {
            id: five

            required property int index

            ActionGroup.name: root.owner + (index === 0 ? qsTr("1 to 5") : qsTr("6 to 0"))

            Repeater {
                model: 5

                AnswerKey {
                    id: key

                    required property int index
                    readonly property int digit: (5 * five.index + index + 1) % 10

                    objectName: "digit-" + digit
                    lane: root.lane
                    box: root.boxOf(name)
                    name: digit
                    onMeant: root.lane.typeDigit(digit)

                    Label {
                        anchors.fill: parent
                        text: key.digit
                        size: root.textSize
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }

    Item {
        ActionGroup.name: root.owner + qsTr("Signs")

        Repeater {
            model: root.lane.signs ? 3 : 0

            AnswerKey {
                required property int index
                readonly property string sign: "-./"[index]

                objectName: ["minus", "point", "fraction"][index]
                lane: root.lane
                box: root.boxOf(sign)
                color: Qt.lighter(Theme.sky, 1.4)
                notation: index === 2 ? "?/?" : sign
                name: [qsTr("Minus"), qsTr("Decimal point"), qsTr("Fraction")][index]
                onMeant: root.lane.typeText(sign)
            }
        }
    }

    Item {
        ActionGroup.name: root.owner + enter.name

        AnswerKey {
            objectName: "erase"
            lane: root.lane
            box: root.boxOf("<")
            color: Theme.sand
            icon: "erase"
            name: qsTr("Erase")
            textSize: 0.75 * root.textSize
            onMeant: root.lane.eraseTyping()
        }

        AnswerKey {
            id: enter

            objectName: "enter"
            lane: root.lane
            box: root.boxOf("!")
            color: Theme.leaf
            icon: "check"
            name: qsTr("Enter")
            textSize: 0.75 * root.textSize
            silent: true
            onMeant: root.lane.confirmTyping()
        }
    }
}
