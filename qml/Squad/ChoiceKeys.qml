pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The choices that mattered, each with what came of it.
KeyGrid {
    id: root

    required property LuckModel luck

    columns: 3
    ActionGroup.name: qsTr("Your choices")

    Repeater {
        model: root.luck.choices

        Key {
            id: key

            required property encounterCard modelData
            required property int index

            objectName: "choice-" + index
            width: root.cell
            height: Math.round((Theme.lowReach ? 30 : 46) * Theme.unit)
            name: `${modelData.heading}. ${modelData.odds} ${modelData.verdict}`
            color: Qt.tint(Theme.card, Qt.alpha(modelData.won ? Tokens.success : Tokens.danger, 0.35))
            onTapped: root.luck.chosen = modelData.place

            Column {
                id: lines

                x: Math.round(Theme.unit)
                y: x
                width: key.width - 2 * x

                Label {
                    width: parent.width
                    height: Math.round(4.5 * Theme.unit)
                    text: key.modelData.heading
                    size: Theme.small
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }

                Duellists {
                    anchors.horizontalCenter: parent.horizontalCenter
                    height: Math.round((Theme.lowReach ? 7 : 13) * Theme.unit)
                    card: key.modelData
                }

                Repeater {
                    model: [key.modelData.odds, key.modelData.verdict]

                    Label {
                        required property string modelData
                        required property int index

                        width: lines.width
                        height: Math.round((Theme.lowReach ? 7.4 : 12.4) * Theme.unit)
                        text: modelData
                        size: index === 0 ? 2.9 : Theme.body
                        fitted: true
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
