pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Shell.Model
import Numberyard.Ui

// A stop on the map: its building under its sign, with what has been won there.
Toy {
    id: root

    required property mapStop stop
    required property string country
    // The train stands here.
    required property bool current
    readonly property bool isStation: stop.emblem !== ""
    readonly property list<string> prizes: [stop.learnt ? "railway/icons/learn" : "", stop.medal === "" ? "" : "common/medals/" + stop.medal, stop.won ? "railway/icons/prove" : ""]

    objectName: "stop-" + stop.key
    Accessible.role: Accessible.StaticText
    Accessible.name: stop.name

    Repeater {
        model: 2

        Rectangle {
            required property int index

            x: Math.round((0.12 + 0.76 * index) * root.width - width / 2)
            y: sign.y + sign.height - Theme.outline
            width: Math.round(1.3 * Theme.unit)
            height: root.height - y - Theme.unit
            color: "#b9754a"
            border.color: Theme.ink
            border.width: Theme.outline
        }
    }

    Art {
        id: building

        name: `countries/${root.country}/${root.stop.won || root.stop.known || root.stop.solved > 0 ? "station" : "halt"}`
        x: Math.round((root.width - width) / 2)
        y: root.height - height
        width: Math.round(height * 260 / 220)
        height: Math.round(Math.min(0.56 * root.height, 0.72 * root.width))
    }

    Art {
        objectName: "pennant"
        visible: root.stop.won
        name: visible ? "railway/pennant" : ""
        x: Math.round(0.88 * root.width)
        y: root.height - height
        width: Math.round(height * 80 / 140)
        height: Math.round(0.8 * building.height)
    }

    Nameboard {
        id: sign

        width: root.width
        height: Math.round(Math.min(21 * Theme.unit, 0.38 * root.height))
        color: root.current ? Qt.lighter(Theme.sun, 1.35) : Theme.card
        emblem: root.stop.emblem
        picture: root.stop.rival === "" ? root.stop.picture : "railway/rival-" + root.stop.rival
        text: root.stop.name
    }

    // A place for each of a station's three prizes, empty until it is won.
    Row {
        visible: root.isStation
        x: Math.round((root.width - width) / 2)
        y: sign.height - Math.round(0.3 * Theme.unit)
        spacing: Math.round(0.6 * Theme.unit)

        Repeater {
            model: 3

            Plate {
                id: place

                required property int index

                width: Math.round(6 * Theme.unit)
                height: width
                radius: width / 2
                color: root.prizes[index] === "" ? Theme.sand : Theme.card
                edgeColor: Theme.ink
                edgeWidth: Theme.outline

                Art {
                    objectName: name === "" ? "" : "prize"
                    anchors.centerIn: parent
                    name: root.prizes[place.index]
                    width: Math.round(place.index === 1 ? height / 1.3 : height)
                    height: Math.round(0.8 * place.height)
                }
            }
        }
    }

    Badge {
        visible: root.stop.next || root.stop.known || root.stop.solved > 0
        x: root.width - Math.round(0.7 * width)
        y: -Math.round(0.25 * height)
        size: 5.6
        glyph: root.stop.next ? "star" : "check"
        color: root.stop.next ? Theme.sun : Theme.leaf
    }
}
