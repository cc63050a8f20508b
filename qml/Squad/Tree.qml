pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// A duel as a tree diagram: the first throw, and what follows a tie. Once it is answered, the ways to a win are gold.
Item {
    id: root

    required property oddsCard odds
    required property bool solved

    // Each ends at a share of the width and of the height. The last two grow from the tie.
    readonly property list<point> ends: [Qt.point(0.42, 0.11), Qt.point(0.42, 0.5), Qt.point(0.42, 0.89), Qt.point(0.84, 0.28), Qt.point(0.84, 0.72)]
    readonly property list<string> chances: [`${odds.wins.length}/${odds.total}`, `${odds.ties.length}/${odds.total}`, `${odds.losses.length}/${odds.total}`, "1/2", "1/2"]
    readonly property int leaf: 0.16 * width

    function startOf(branch: int): point {
        return branch < 3 ? Qt.point(0.01, 0.5) : Qt.point(0.58, 0.5);
    }

    function drawing(): string {
        const lines = ends.map((end, branch) => `<path d="M${startOf(branch).x * width} ${startOf(branch).y * height}L${end.x * width} ${end.y * height}"
            stroke="${solved && branch !== 2 && branch !== 4 ? Theme.brass : Theme.softInk}" stroke-width="${(solved && branch !== 2 && branch !== 4 ? 3 : 1.3) * Theme.outline}" stroke-linecap="round"/>`);
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${lines.join("")}</svg>`;
    }

    objectName: "tree"

    Art {
        anchors.fill: parent
        markup: width > 0 && height > 0 ? root.drawing() : ""
    }

    Repeater {
        model: root.ends.length

        Item {
            id: branch

            required property int index
            readonly property point from: root.startOf(index)
            readonly property point to: root.ends[index]
            // The three that share a root would crowd each other at one distance from it.
            readonly property real along: index === 1 ? 0.78 : 0.54
            readonly property int outcome: [0, 1, 2, 0, 2][index]

            Plate {
                x: Math.round(((1 - branch.along) * branch.from.x + branch.along * branch.to.x) * root.width - width / 2)
                y: Math.round(((1 - branch.along) * branch.from.y + branch.along * branch.to.y) * root.height - height / 2)
                width: chance.width + Math.round(Theme.unit)
                height: chance.height
                radius: Theme.unit
                color: Theme.paper

                StackedFraction {
                    id: chance

                    objectName: "branch"
                    anchors.centerIn: parent
                    height: Math.round(0.235 * root.height)
                    text: root.chances[branch.index]
                }
            }

            Plate {
                x: Math.round(branch.to.x * root.width)
                y: Math.round(branch.to.y * root.height - height / 2)
                width: root.leaf
                height: Math.round(0.19 * root.height)
                radius: height / 2
                color: [Tokens.success, Tokens.secondary, Tokens.danger][branch.outcome]

                Label {
                    anchors.fill: parent
                    anchors.margins: Math.round(0.5 * Theme.unit)
                    text: [qsTr("Win"), qsTr("Tie"), qsTr("Lose")][branch.outcome]
                    fontSizeMode: Text.Fit
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
