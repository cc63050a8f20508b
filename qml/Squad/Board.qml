pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The board, its fighters, and the marks of a move being chosen.
Chequers {
    id: root

    required property SquadBoard board
    required property bool interactive
    required property bool covered
    // The side whose fighters sway, and the one that has won.
    required property string swayingSide
    required property string winner
    required property bool coached

    property real seconds: 0
    readonly property bool lively: interactive && wakeful.running && !Theme.calm

    function steer(across: int, down: int): void {
        area.steer(across, down);
    }

    function tapCursor(): void {
        area.tapCursor();
    }

    component Mark: Square {
        columns: root.columns
        cell: root.cell
    }

    objectName: "board"
    columns: board.columns
    rows: board.rows

    // Ambient motion stops within a minute.
    Timer {
        id: wakeful

        interval: 59000
        running: true
    }

    FrameClock {
        running: root.lively
        onTicked: elapsed => root.seconds += elapsed
    }

    Connections {
        target: root.board

        function onChosen(): void {
            wakeful.restart();
        }

        function onRefused(square: int): void {
            refusal.square = square;
            fade.restart();
        }
    }

    BoardArea {
        id: area

        property int origin: -1
        property int reached: -1

        anchors.fill: parent
        enabled: root.interactive
        columns: root.columns
        rows: root.rows
        rim: root.rim
        description: qsTr("Row %1, column %2").arg(Math.floor(cursor / columns) + 1).arg(cursor % columns + 1) + " " + (root.board.trail && Names.ofFighter(root.board.cardAt(cursor)))
        offered: Theme.oneSwitch ? root.board.usable : []
        onTapped: square => root.board.tap(square)
        onDragged: (_, from, square) => {
            origin = from;
            reached = square;
        }
        onDropped: root.board.drag(origin, reached)
    }

    Item {
        x: root.rim
        y: root.rim

        Repeater {
            model: root.board.trail

            Mark {
                required property int modelData

                square: modelData
                color: Qt.alpha(Tokens.chalk, 0.3)
                edgeWidth: 0
            }
        }

        Repeater {
            model: area.touched

            Mark {
                required property int modelData

                square: modelData
                color: Qt.alpha(Tokens.selected, 0.6)
                edgeWidth: 0
            }
        }

        Mark {
            visible: square >= 0
            square: root.board.selected
            color: Tokens.selected
            edgeColor: Theme.ink
            edgeWidth: Theme.outline
        }

        Repeater {
            model: root.board.steps.concat(root.board.attacks)

            Mark {
                id: target

                required property int modelData
                readonly property bool attack: root.board.attacks.includes(modelData)

                objectName: attack ? "attack" : "step"
                square: modelData
                color: Qt.alpha(attack ? Tokens.target : Tokens.chalk, attack ? 0.6 : 0.25)
                edgeColor: Tokens.target
                opacity: root.lively ? 0.8 + 0.2 * Math.cos(2 * Math.PI * root.seconds / 0.8) : 1

                Art {
                    visible: !target.attack
                    anchors.centerIn: parent
                    name: "squad/effects/step"
                    width: Math.round(0.6 * root.cell)
                    height: width
                }
            }
        }

        Repeater {
            model: root.board.fighters

            Fighter {
                columns: root.columns
                cell: root.cell
                selected: alive && square === root.board.selected
                covered: root.covered
                cheering: entry.side === root.winner
                swaying: root.lively && alive && entry.side === root.swayingSide ? root.seconds : 0
            }
        }

        Repeater {
            model: root.board.attacks

            Mark {
                id: clash

                required property int modelData

                z: 11
                square: modelData
                edgeColor: root.coached && square === root.board.aim ? Tokens.chalk : Tokens.clear

                Art {
                    x: clash.width - Math.round(0.8 * width)
                    y: -Math.round(0.2 * width)
                    name: "squad/effects/clash"
                    width: Math.round(0.42 * root.cell)
                    height: width
                }
            }
        }

        Mark {
            id: refusal

            z: 11
            square: 0
            edgeColor: Theme.ink
            visible: opacity > 0
            opacity: 0

            NumberAnimation on opacity {
                id: fade

                running: false
                from: 0.7
                to: 0
                duration: 400
            }
        }

        Mark {
            objectName: "cursor"
            z: 12
            visible: area.cursorShown
            square: area.cursor
            inset: 0
            edgeColor: Theme.magenta
        }
    }
}
