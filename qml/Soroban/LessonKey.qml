import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// One lesson: its first task in large, its title, and the medal won.
Key {
    id: root

    required property lessonCard card
    required property bool next

    readonly property bool tall: height > 16 * Theme.unit
    readonly property list<string> chapters: ["beads", "places", "add", "subtract", "fingers", "columns", "multiply", "divide"]
    readonly property list<color> tones: ["#ffe6a1", "#c9e8fd", "#cdf0c2", "#f9d3e6", "#ffe6a1", "#c9e8fd", "#ffd9b8", "#e0d4fb"]

    objectName: "lesson-" + card.lessonId
    name: qsTr("Lesson %1: %2").arg(card.number).arg(card.title)
    color: tones[chapters.indexOf(card.chapter)]
    primary: next

    Art {
        id: picture

        visible: root.tall
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Theme.unit)
        width: root.tall ? Math.round(Math.min(9 * Theme.unit, root.height - 14 * Theme.unit)) : 0
        height: width
        name: "soroban/icons/chapter-" + root.card.chapter
    }

    Label {
        id: sample

        // In a low key it shares its line with the lesson's number.
        x: Math.round((root.tall ? 1 : 5) * Theme.unit)
        y: root.tall ? picture.y + picture.height : 0
        width: root.width - x - (root.tall || letters() > 7 ? Math.round(Theme.unit) : x)
        height: Math.round(root.tall ? 6 * Theme.unit : 0.42 * root.height)
        text: root.card.sample
        size: root.tall ? 5 : 3.8
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Label {
        x: Theme.unit
        y: sample.y + sample.height
        width: root.width - 2 * x
        height: parent.height - y - Math.round(0.5 * Theme.unit)
        text: root.card.title
        size: root.tall ? Theme.small : 2.3
        fitted: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Label {
        x: Math.round(1.3 * Theme.unit)
        y: Math.round(0.3 * Theme.unit)
        text: root.card.number
        size: Theme.small / Theme.textScale
        Accessible.ignored: true
    }

    Art {
        objectName: "medal-" + root.card.medal
        visible: root.card.medal !== "none" && !root.next
        x: root.width - width + Math.round(0.2 * Theme.unit)
        y: -Math.round(0.6 * Theme.unit)
        width: Math.round((root.tall ? 7 : 5) * Theme.unit)
        height: Math.round(1.3 * width)
        name: visible ? "common/medals/" + root.card.medal : ""
    }

    Badge {
        visible: root.next
        x: root.width - Math.round(0.85 * width)
        y: -Math.round(0.15 * height)
        size: root.tall ? 7 : 5
        glyph: "play"
    }
}
