pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// One side's tent, its name, and what its fallen fighters were.
Item {
    id: root

    required property string side
    required property string name
    required property list<fighterCard> fallen
    // How many it began with.
    required property int squad
    required property bool toMove
    property bool thinking: false

    readonly property list<fighterCard> own: fallen.filter(card => card.side === side)
    readonly property int largestChip: Math.min(6.4 * Theme.unit, (height - 7.4 * Theme.unit) / 2)
    readonly property int across: Math.max(3, squad / 2)
    readonly property int chip: (plate.width - 2 * Theme.unit) / across

    objectName: "camp-" + side

    Art {
        visible: height > 9 * Theme.unit
        anchors.horizontalCenter: parent.horizontalCenter
        y: plate.y - Math.round(0.95 * height)
        height: Math.max(1, Math.min(plate.y, Math.round(0.8 * root.width)))
        width: Math.round(height * 360 / 320)
        name: "squad/lawn/tent-" + root.side
        smooth: false
    }

    Panel {
        id: plate

        y: root.height - height
        width: root.width
        height: title.height + Math.ceil(root.squad / root.across) * Math.min(root.chip, root.largestChip) + Math.round(Theme.unit)
        color: Theme.ink
        edgeColor: root.toMove ? Tokens.selected : Theme.ink
        edgeWidth: 2 * Theme.outline

        Icon {
            visible: root.toMove
            x: Theme.gap
            anchors.verticalCenter: title.verticalCenter
            glyph: "play"
            size: 3.4
            color: Tokens.selected
        }

        Label {
            id: title

            objectName: "campName-" + root.side
            x: Math.round(6 * Theme.unit)
            width: plate.width - 2 * x
            height: Math.round(6.4 * Theme.unit)
            text: root.name
            size: 3.9
            color: Tokens.labelOf(root.side)
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        Row {
            id: dots

            property real beat: 0

            objectName: "thinking"
            visible: root.thinking
            x: plate.width - width - Theme.gap
            y: Math.round(3 * Theme.unit)
            spacing: Math.round(0.4 * Theme.unit)

            NumberAnimation on beat {
                running: root.thinking && !Theme.calm
                loops: Animation.Infinite
                from: 0
                to: 2 * Math.PI
                duration: 600
            }

            Repeater {
                model: 3

                Plate {
                    required property int index

                    y: -Math.round(0.9 * Theme.unit * Math.max(0, Math.sin(dots.beat - index)))
                    width: Math.round(1.2 * Theme.unit)
                    height: width
                    radius: width / 2
                    color: Tokens.computer
                }
            }
        }

        Grid {
            id: chips

            readonly property int side: Math.min(root.chip, root.largestChip)

            anchors.horizontalCenter: parent.horizontalCenter
            y: title.height
            columns: root.across

            Repeater {
                model: root.squad

                Item {
                    id: place

                    required property int index
                    readonly property string weapon: root.own[index]?.weapon ?? ""
                    readonly property string role: root.own[index]?.role ?? ""

                    width: chips.side
                    height: width
                    Accessible.role: Accessible.Graphic
                    Accessible.name: (Names.of(weapon) + " " + Names.of(role)).trim()

                    Plate {
                        anchors.centerIn: parent
                        width: Math.round((place.index < root.own.length ? 0.94 : 0.3) * place.width)
                        height: width
                        radius: width / 2
                        color: place.index < root.own.length ? Theme.sand : Theme.softInk
                    }

                    Art {
                        anchors.centerIn: parent
                        name: place.weapon === "" ? "" : "squad/weapons/" + place.weapon
                        width: Math.round(0.86 * place.width)
                        height: width
                    }

                    Art {
                        anchors.right: parent.right
                        anchors.bottom: parent.bottom
                        name: place.role === "" ? "" : "squad/roles/" + place.role
                        width: Math.round((place.weapon === "" ? 1 : 0.6) * place.width)
                        height: width
                    }
                }
            }
        }
    }
}
