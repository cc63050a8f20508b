pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// What a pupil has earned, what comes next, and their outfits.
Item {
    id: root

    required property ShellModel shell
    readonly property RailwayModel railway: shell.railway
    readonly property string driver: shell.signIn.guest ? "pupils/fox" : shell.signIn.picture

    objectName: "shedScreen"
    Component.onCompleted: {
        shell.play(railway.grown ? "common/sounds/victory" : "common/sounds/sparkle");
        railway.admire();
        scene.arrive();
    }

    ShedScene {
        id: scene

        anchors.fill: parent
        railway: root.railway
        picture: root.driver
        stage: Qt.rect(Theme.margin, Theme.chrome + Theme.margin, width - 2 * Theme.margin, outfits.y - Theme.chrome - 2 * Theme.margin)
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Carriages: %1. Stations: %2.").arg(railway.carriages).arg(railway.stations)
    }

    Panel {
        objectName: "nextReward"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin
        width: Math.round(66 * Theme.unit)
        height: Math.round(11 * Theme.unit)

        Art {
            readonly property real aspect: name.includes("carriage") ? 0.9 : name.includes("outfit") ? 1 / 1.3 : 1.08

            name: root.railway.next || "railway/station-1"
            x: Math.round(7 * Theme.unit - width / 2)
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(height * aspect)
            height: Math.round(9.4 * Theme.unit)
        }

        Label {
            id: words

            x: Math.round(14 * Theme.unit)
            y: Math.round(0.6 * Theme.unit)
            width: parent.width - x - Theme.margin
            height: Math.round(5.5 * Theme.unit)
            text: root.railway.next === "" ? qsTr("Your railway is complete!") : qsTr("%n more fact(s) or level(s) to go", "", root.railway.pointsToGo)
            fontSizeMode: Text.HorizontalFit

            Spoken {}
        }

        Plate {
            x: words.x
            y: words.y + words.height + Math.round(0.3 * Theme.unit)
            width: words.width
            height: Math.round(3 * Theme.unit)
            radius: height / 2
            color: Theme.sand

            Plate {
                width: Math.round(height + root.railway.nearness * (parent.width - height))
                height: parent.height
                radius: height / 2
                color: Theme.leaf
                edgeColor: Theme.ink
                edgeWidth: Theme.outline
            }
        }
    }

    Row {
        id: outfits

        readonly property int side: Math.min(13 * Theme.unit, (root.width - 2 * Theme.margin + spacing) / (root.railway.outfits + 1) - spacing)

        visible: root.railway.outfits > 0
        x: Math.round((root.width - width) / 2)
        y: root.height - height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)
        height: Math.round(1.2 * side)
        spacing: Math.round(Theme.unit)
        ActionGroup.name: qsTr("Outfits")

        Repeater {
            model: root.railway.outfits + 1

            Key {
                id: key

                required property int index

                objectName: "outfit-" + index
                name: index === 0 ? qsTr("No outfit") : qsTr("Outfit %1").arg(index)
                width: outfits.side
                height: outfits.height
                checkable: true
                checked: root.railway.outfit === index
                onTapped: root.railway.outfit = index

                Driver {
                    name: root.driver
                    outfit: key.index
                    x: Math.round((key.width - width) / 2)
                    y: Math.round(0.28 * key.width)
                    width: Math.round(0.72 * key.width)
                }
            }
        }
    }

    Chrome {
        preferences: root.shell.preferences
        leading: Key {
            objectName: "closeShed"
            icon: "back"
            name: qsTr("Back")
            onTapped: root.shell.map.inShed = false
        }
    }
}
