pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.GameKit
import Numberyard.Kit
import Numberyard.Race.Model
import Numberyard.Ui

// The tables check in play. It is plain, like the real one, and says nothing of right or wrong.
Rectangle {
    id: root

    required property RaceModel race
    readonly property CheckModel check: race.check
    readonly property SettingsModel arrangements: check.arrangements
    readonly property int scheme: Math.max(0, Choices.checkColours.indexOf(arrangements.chosen.colours))
    readonly property color ink: Choices.checkInks[scheme]
    readonly property bool asking: check.phase === CheckModel.Asking
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)

    objectName: "checkScreen"
    color: Choices.checkPapers[scheme]

    Binding {
        target: Feedback
        property: "aloud"
        value: root.arrangements.chosen.aloud
    }

    Label {
        objectName: "checkCount"
        visible: root.check.phase !== CheckModel.Ready && root.race.stage === GameModel.Playing
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin
        width: Math.round(50 * Theme.unit)
        height: Theme.target
        color: root.ink
        text: (root.check.practice ? qsTr("Practice %1 of %2") : qsTr("Question %1 of %2")).arg(root.check.number).arg(root.check.count)
        size: 4
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }

    Formula {
        id: sum

        objectName: "checkSum"
        // Hidden in a pause, or the pause would be thinking time.
        visible: root.asking && !root.race.paused
        x: Theme.margin
        y: Theme.chrome + Theme.gap
        width: root.width - 2 * x
        height: Math.min(pad.y - y - 9 * Theme.unit, Math.round(40 * Theme.unit))
        largest: (root.arrangements.chosen.largeType ? 26 : 15) * Theme.unit
        notation: root.check.sum || " "
        filling: root.check.typed || " "
        digits: 3
        ink: root.ink
        tone: root.color
        Accessible.role: Accessible.StaticText
        Accessible.name: spoken

        Spoken {
            text: root.asking ? sum.spoken : ""
        }
    }

    Label {
        objectName: "checkSeconds"
        visible: sum.visible && root.check.secondsLeft > 0
        anchors.horizontalCenter: parent.horizontalCenter
        y: sum.y + sum.height
        height: Math.round(7 * Theme.unit)
        color: root.ink
        text: qsTr("Seconds left: %1").arg(root.check.secondsLeft)
        Accessible.ignored: true
    }

    Label {
        objectName: "checkAdvice"
        visible: root.check.phase === CheckModel.Ready
        x: 4 * Theme.margin
        y: sum.y
        width: root.width - 2 * x
        height: sum.height
        color: root.ink
        text: root.check.practice ? qsTr("First come three practice questions.") : qsTr("Now the check begins. It has 25 questions.")
        size: Theme.title
        fitted: true
        horizontalAlignment: Text.AlignHCenter

        Spoken {}
    }

    Grid {
        id: pad

        readonly property real side: Math.max(Theme.target, Math.round(10.5 * Theme.unit))

        visible: root.asking && root.arrangements.chosen.pad
        x: Math.round((root.width - width) / 2)
        y: root.floor - 12 / columns * (side + spacing) + spacing
        columns: Theme.lowReach && !Theme.portrait ? 6 : 3
        spacing: Math.round(Theme.unit)
        ActionGroup.name: qsTr("Answers")

        Repeater {
            model: Array.from(pad.columns === 3 ? "123456789<0!" : "12345<67890!")

            Key {
                required property string modelData
                readonly property bool digit: !"<!".includes(modelData)

                objectName: digit ? "digit-" + modelData : modelData === "<" ? "erase" : "enter"
                width: Math.round(1.7 * pad.side)
                height: pad.side
                color: digit ? Theme.card : Theme.sand
                text: digit ? modelData : ""
                icon: digit ? "" : modelData === "<" ? "erase" : "check"
                name: digit ? text : modelData === "<" ? qsTr("Erase") : qsTr("Enter")
                textSize: digit ? Theme.title : Theme.heading
                silent: true
                onTapped: digit ? root.check.typeDigit(parseInt(modelData)) : modelData === "<" ? root.check.erase() : root.check.enter()
            }
        }
    }

    MainKey {
        objectName: "checkNext"
        visible: root.check.waiting
        x: Math.round((root.width - width) / 2)
        y: root.floor - height
        width: Math.round(56 * Theme.unit)
        color: Theme.sand
        text: root.check.phase === CheckModel.Ready ? qsTr("Start") : qsTr("Next")
        ActionGroup.name: text
        onVisibleChanged: Feedback.screenChanged()
        onTapped: root.check.enter()
    }
}
