pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Photon.Model
import Numberyard.Ui

// Show me on the board: the puzzle, then the class's different solutions, and then which used fewest mirrors.
Item {
    id: root

    required property BoardGame game
    readonly property MirrorBoard showMe: game as MirrorBoard
    readonly property list<showing> found: showMe.spread.filter(each => each.text !== "")
    readonly property int others: showMe.spread.find(each => each.text === "")?.count ?? 0
    // The solver's own is added if nobody's is at par.
    readonly property bool lacking: frame.explaining && !found.some(each => each.correct)
    readonly property int shown: frame.spread ? found.length + (lacking ? 1 : 0) : 0

    component Sketch: Bench {
        id: sketched

        required property string rows

        bench: BenchModel {
            sketch: sketched.rows.split(" ")
        }
    }

    Lab {
        anchors.fill: parent
    }

    ShowMeFrame {
        id: frame

        board: root.showMe
        picture: "photon/cards/puzzle"
        title: qsTr("Everyone solves the same puzzle, in their own way.")
        spoken: qsTr("Wake every crystal.")
        charted: false
        card.color: "#2a2d5e"
        card.edgeColor: Theme.brass
        chart.ink: Theme.card

        Lux {
            readonly property real beside: (frame.asked.width - frame.asked.height) / 2

            visible: root.shown === 0 && beside > 20 * Theme.unit
            x: Math.round((beside - width) / 2)
            y: Math.round(0.6 * (frame.asked.height - height))
            height: Math.round(Math.max(1, 0.85 * beside))
            pose: "think"
        }

        Lazy {
            anchors.centerIn: parent
            active: root.shown === 0 && !frame.choosing
            sourceComponent: Sketch {
                rows: root.showMe.puzzle
                room: Math.min(frame.asked.width, frame.asked.height) - 2 * Theme.gap
            }
        }

        Grid {
            id: ways

            readonly property int caption: 6 * Theme.unit
            readonly property int side: Math.max(1, sideIn(columns))

            function sideIn(across: int): real {
                const down = Math.ceil(Math.max(1, root.shown) / across);
                return Math.min((frame.asked.width - 2 * Theme.margin + spacing) / across - spacing, (frame.asked.height - note.height - Theme.gap) / down - caption);
            }

            x: Math.round((frame.asked.width - width) / 2)
            y: Math.round((frame.asked.height - note.height + Theme.gap - height) / 2)
            columns: [1, 2, 3, 4, 5, 6, 7].filter(count => count <= Math.max(1, root.shown)).reduce((best, count) => sideIn(count) > sideIn(best) ? count : best)
            columnSpacing: spacing
            rowSpacing: 0
            spacing: Theme.gap

            Repeater {
                model: root.shown

                Item {
                    id: way

                    required property int index
                    readonly property bool own: index >= root.found.length

                    objectName: "way"
                    width: ways.side
                    height: ways.side + ways.caption

                    Sketch {
                        x: Math.round((way.width - width) / 2)
                        rows: root.found[way.index]?.text ?? root.showMe.solution
                        room: ways.side
                    }

                    Badge {
                        objectName: "trueBar"
                        visible: root.found[way.index]?.correct ?? true
                        x: way.width - Math.round(0.8 * width)
                        y: -Math.round(0.2 * height)
                        glyph: "star"
                        color: Theme.sun
                        size: 6
                    }

                    Label {
                        objectName: "wayCount-" + way.index
                        y: ways.side
                        width: way.width
                        height: ways.caption
                        text: way.own ? qsTr("Another way") : qsTr("Found by %1").arg(root.found[way.index]?.count ?? 0)
                        color: Theme.card
                        fontSizeMode: Text.HorizontalFit
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }

        Label {
            id: note

            objectName: "waysNote"
            x: Theme.margin
            y: frame.asked.height - height
            width: frame.asked.width - 2 * x
            height: text === "" ? 0 : Math.round(7 * Theme.unit)
            text: [frame.explaining ? qsTr("Fewest mirrors: %1.").arg(root.showMe.par) : "", root.others > 0 ? qsTr("Found other ways: %1.").arg(root.others) : ""].join(" ").trim()
            size: 4
            color: Theme.sun
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
