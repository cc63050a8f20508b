pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Abacus
import Numberyard.Ui

// An equation with a box for its blank, as large as its height. The first number can be counters or beads instead.
Row {
    id: root

    // Numbers and signs, with "?" for the blank.
    required property list<string> tokens
    // How many boxes the ten-frame has.
    property int frameSize: 10
    // How many the box has room for.
    property int boxDigits: 1
    // What is in the box; -1 for the question mark.
    property int filled: -1
    // Strikes out what is in the box.
    property bool struck: false
    // "numeral", "frame" or "beads".
    property string display: "numeral"
    property real rodHeight: height
    property color tone: Theme.sun

    readonly property int blank: Math.max(0, Array.from(tokens).indexOf("?"))
    readonly property int shown: parseInt(tokens[0] ?? "") || 0
    readonly property int digits: Array.from(tokens).join("").replace(/\D/g, "").length
    readonly property bool showsFrame: display === "frame"
    readonly property real boxShape: [1, 1.3, 1.85][Math.max(boxDigits, String(Math.max(0, filled)).length) - 1] ?? 1.85
    // Its width with numerals, at most, in heights.
    readonly property real span: 0.54 * digits + 0.45 * Math.max(0, tokens.length - 1) + 0.88 * boxShape
    // Numbers that fill the card do not grow with the text scale.
    readonly property real digitSize: (showsFrame ? 0.62 : 0.86) * height / Theme.unit / Theme.textScale

    spacing: Math.round((showsFrame ? 0.08 : 0.16) * height)

    Label {
        objectName: "shownNumeral"
        visible: root.blank > 0 && root.display === "numeral"
        height: root.height
        text: root.tokens[0] ?? ""
        size: root.digitSize
    }

    TenFrame {
        objectName: "shownFrame"
        visible: root.showsFrame
        anchors.verticalCenter: parent.verticalCenter
        cell: Math.round(0.34 * root.height)
        whole: root.frameSize
        shown: root.shown
    }

    Lazy {
        active: root.display === "beads"
        visible: active
        anchors.verticalCenter: parent.verticalCenter
        sourceComponent: Abacus {
            objectName: "shownBeads"
            roomWidth: root.height
            roomHeight: root.rodHeight
            rods: root.shown > 9 ? 2 : 1
            value: root.shown
            // Which fades the resting beads, so that those that count stand out.
            disabled: [0, 1].map(place => ({
                        place: place
                    }))
            animated: false
        }
    }

    Repeater {
        model: Math.max(0, root.blank - 1)

        Label {
            required property int index

            objectName: index === 0 ? "sign" : ""
            height: root.height
            text: root.tokens[1 + index] ?? ""
            size: root.digitSize
        }
    }

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(root.boxShape * height)
        height: Math.round(root.digitSize * Theme.unit * Theme.textScale * 1.02)
        radius: 0.2 * height
        color: Qt.tint(root.tone, "#55ffffff")
        border.color: Theme.ink
        border.width: Theme.outline

        Label {
            objectName: "blank"
            anchors.centerIn: parent
            text: root.filled < 0 ? "?" : root.filled
            size: root.digitSize * 0.92
        }

        Rectangle {
            objectName: "strike"
            visible: root.struck
            anchors.centerIn: parent
            width: 1.15 * parent.width
            height: Math.min(1.5 * Theme.outline, 0.07 * parent.height)
            radius: height / 2
            rotation: -35
            antialiasing: true
            color: Theme.wrongEdge
        }
    }

    Repeater {
        model: Math.max(0, root.tokens.length - root.blank - 1)

        Label {
            required property int index

            objectName: index === 1 ? "wholeNumeral" : ""
            height: root.height
            text: root.tokens[root.blank + 1 + index] ?? ""
            size: root.digitSize
        }
    }
}
