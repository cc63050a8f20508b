pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Under the map: drive back, what can be done at this stop, and drive on.
Item {
    id: root

    required property MapModel map
    property mapStop blank
    readonly property mapStop stop: map.stops[map.at] ?? blank
    readonly property bool isStation: stop.emblem !== ""
    readonly property real arrow: Math.max(Theme.target, Math.round((Theme.portrait ? 10 : 14) * Theme.unit))

    ActionGroup.name: stop.name

    Spoken {
        text: root.stop.name
    }

    KeyGrid {
        id: stages

        visible: root.isStation
        x: root.arrow + Theme.gap
        width: root.width - 2 * x
        columns: 3

        Repeater {
            model: ["learn", "station", "prove"]

            Key {
                required property int index
                required property string modelData

                objectName: "stage-" + modelData
                width: stages.cell
                height: root.height
                primary: root.stop.stage === modelData
                color: primary ? Theme.leaf : Theme.card
                picture: "railway/icons/" + ["learn", "race", "prove"][index]
                name: [qsTr("Learn"), qsTr("Race"), qsTr("Prove it")][index]
                text: Theme.portrait ? "" : name
                textSize: 4
                onTapped: root.map.start(modelData)
            }
        }
    }

    MainKey {
        objectName: "visit"
        visible: !root.isStation
        x: stages.x
        width: stages.width
        height: root.height
        text: root.stop.name
        onTapped: root.map.start()
    }

    Repeater {
        model: 2

        Key {
            id: drive

            required property int index

            objectName: index === 0 ? "driveBack" : "driveOn"
            visible: index === 1 || root.map.at > 0 || !root.map.firstLeg
            x: index * (root.width - width)
            width: root.arrow
            height: root.height
            color: Theme.sun
            name: index === 0 ? qsTr("Drive back") : qsTr("Drive on")
            onTapped: {
                const next = root.map.at + 2 * index - 1;
                if (next < 0)
                    root.map.previousLeg();
                else if (next >= root.map.stops.length)
                    root.map.nextLeg();
                else
                    root.map.at = next;
            }

            // The train faces the same way in every language.
            Icon {
                anchors.centerIn: parent
                glyph: "next"
                mirrored: drive.index === 0
                size: 7
            }
        }
    }
}
