pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Teacher.Model
import Numberyard.Ui

// Three facts to reteach, each over the pupils who need it, and the commonest slips.
Item {
    id: root

    required property ReportModel report
    readonly property list<listCard> facts: report.reteach

    Hint {
        id: hint

        text: qsTr("Three facts to reteach, and to whom")
    }

    KeyGrid {
        id: columns

        y: hint.height
        width: root.width
        height: slipsHint.y - y - Theme.gap
        // Three columns in portrait would cut the names short.
        columns: Theme.portrait ? 1 : 3

        Repeater {
            model: root.facts.length

            Panel {
                id: column

                required property int index

                width: columns.cell
                height: Theme.portrait ? Math.floor((columns.height - 2 * columns.spacing) / 3) : columns.height

                Label {
                    id: fact

                    objectName: "reteach-" + column.index
                    x: Theme.sideways(Theme.gap, width, column.width)
                    y: Theme.outline
                    width: (Theme.portrait ? Math.round(0.6 * column.width) : column.width) - 2 * Theme.gap
                    height: Math.round((Theme.portrait ? 7 : 8.5) * Theme.unit)
                    text: root.facts[column.index]?.text ?? ""
                    size: Theme.title
                    fontSizeMode: Text.Fit
                    horizontalAlignment: Theme.portrait ? Theme.leading : Text.AlignHCenter
                }

                Hint {
                    id: count

                    x: Theme.sideways(column.width - width - Theme.gap, width, column.width)
                    y: Theme.portrait ? fact.y + fact.height - height : fact.height - Math.round(Theme.unit)
                    width: Theme.portrait ? Math.round(0.3 * column.width) : fact.width
                    text: root.facts[column.index]?.detail ?? ""
                    horizontalAlignment: Theme.portrait ? Theme.trailing : Text.AlignHCenter
                }

                CardGrid {
                    kind: "needs" + column.index
                    // Reading `facts` has this follow the report.
                    cards: root.report.pupilsToReteach(Math.min(column.index, root.facts.length))
                    plain: true
                    least: Qt.size(Theme.portrait ? 17 : 14.5, 4.3)
                    growth: 1.6
                    x: Theme.gap
                    y: count.y + count.height
                    width: column.width - 2 * x
                    height: column.height - y - Theme.gap
                    ActionGroup.name: fact.text
                }
            }
        }
    }

    Item {
        anchors.fill: columns

        Empty {
            visible: root.facts.length === 0
            text: qsTr("None so far.")
        }
    }

    Hint {
        id: slipsHint

        y: slips.y - height
        visible: slips.cards.length > 0
        text: qsTr("Commonest slips")
    }

    CardGrid {
        id: slips

        kind: "slip"
        cards: root.report.slips
        plain: true
        least: Qt.size((width - 2 * spacing) / 3 / Theme.unit - 1, 10.5)
        spacing: Theme.gap
        y: root.height - height
        width: root.width
        height: Math.ceil(10.5 * Theme.unit)
    }
}
