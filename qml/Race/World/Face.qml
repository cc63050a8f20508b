pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Ui

// The head of one of the cast, looking to the right and filling a square.
Item {
    id: root

    // "pupil", "swift" or "bot".
    property string who: "pupil"
    // One that the character lacks shows as "neutral".
    property string expression: "neutral"
    property color light: "white"
    // Degrees by which the ears, fin or antenna trail behind.
    property real sway: 0

    readonly property list<string> shared: ["neutral", "happy", "worried", "determined", "thinking"]
    readonly property list<string> rivalsOnly: ["smug", "laughing", "surprised", "kind", "dizzy"]

    readonly property bool own: who === "pupil" && Cast.driver !== ""

    function features(): string {
        const drawn = shared.includes(expression) || (who !== "pupil" && rivalsOnly.includes(expression));
        return part("faces/" + (drawn ? expression : "neutral"));
    }

    function part(file: string): string {
        return who === "" || own ? "" : `race/cast/${who}/${file}`;
    }

    implicitWidth: 9 * Theme.unit
    implicitHeight: implicitWidth

    Art {
        anchors.fill: parent
        name: root.part("crest")
        light: root.light
        transform: Rotation {
            origin.x: root.width * 0.5
            origin.y: root.height * (root.who === "bot" ? 0.3 : 0.42)
            angle: root.sway
        }
    }

    Art {
        anchors.fill: parent
        name: root.part("head")
        light: root.light
    }

    Art {
        anchors.fill: parent
        name: root.features()
        light: root.light
    }

    Lazy {
        active: root.own
        x: Math.round(0.1 * root.width)
        y: Math.round(0.17 * root.height)
        width: Math.round(0.86 * root.width)
        sourceComponent: Driver {
            objectName: "ownAnimal"
            name: Cast.driver
            outfit: Cast.outfit
            light: root.light
        }
    }
}
