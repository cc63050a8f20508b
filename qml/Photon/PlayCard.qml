import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// Which level this is, and how it is going.
Panel {
    id: root

    required property PlayModel play
    required property bool showsClock

    readonly property bool endless: play.mode === PlayModel.Endless
    readonly property string heading: endless ? qsTr("Wave %1").arg(play.number) : play.title !== "" ? qsTr("%1. %2").arg(play.number).arg(play.title) : qsTr("Puzzle")

    height: readings.y + readings.height + Math.round(Theme.unit)

    Label {
        id: title

        objectName: root.endless ? "endless-wave" : "levelTitle"
        x: Theme.gap
        y: Math.round(0.6 * Theme.unit)
        width: root.width - 2 * x - (Theme.portrait ? stars.width : 0)
        height: Math.round(6.4 * Theme.unit)
        text: root.heading
        size: 4.2
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Theme.portrait ? Text.AlignLeft : Text.AlignHCenter

        Spoken {}
    }

    Stars {
        id: stars

        x: Math.round(Theme.portrait ? root.width - width - Theme.gap : (root.width - width) / 2)
        y: Theme.portrait ? title.y : title.y + title.height
        won: root.play.stars
        size: 5.6
    }

    KeyGrid {
        id: readings

        x: Theme.gap
        y: stars.y + stars.height + Math.round(0.3 * Theme.unit)
        width: root.width - 2 * x
        columns: !Theme.portrait ? 1 : root.endless ? 4 : 3
        spacing: Theme.portrait ? Math.round((root.endless ? 2.5 : 6) * Theme.unit) : 0

        Reading {
            objectName: "mirrorsUsed"
            width: readings.cell
            glyph: "mirror"
            name: qsTr("Mirrors")
            text: root.play.mirrors
        }

        Reading {
            objectName: "par"
            width: readings.cell
            glyph: "flag"
            name: qsTr("Par")
            text: root.play.par
        }

        Reading {
            objectName: "timer"
            visible: root.showsClock && root.play.timed
            width: readings.cell
            glyph: "clock"
            name: qsTr("Time")
            text: Format.duration(root.play.seconds)
        }

        Reading {
            objectName: "endless-score"
            visible: root.endless
            width: readings.cell
            glyph: "trophy"
            name: qsTr("Score")
            text: root.play.runScore
        }
    }
}
