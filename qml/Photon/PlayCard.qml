import QtQuick
import Numberyard.Ui

// Which level this is, and how it is going.
Panel {
    id: root

    required property bool endless
    required property string heading
    required property int stars
    required property string placedName
    required property int placed
    required property int par
    required property int score
    // -1 hides the clock.
    property int seconds: -1

    height: readings.y + readings.height + Math.round(Theme.unit)

    Label {
        id: title

        objectName: root.endless ? "endless-wave" : "levelTitle"
        x: Theme.gap
        y: Math.round(0.6 * Theme.unit)
        width: root.width - 2 * x - (Theme.portrait ? medals.width : 0)
        height: Math.round(6.4 * Theme.unit)
        text: root.heading
        size: fitted && !Theme.portrait ? 2.7 : 4.2
        fitted: text.length > 20
        fontSizeMode: fitted ? Text.Fit : Text.HorizontalFit
        horizontalAlignment: Theme.portrait ? Text.AlignLeft : Text.AlignHCenter

        Spoken {}
    }

    Stars {
        id: medals

        x: Math.round(Theme.portrait ? root.width - width - Theme.gap : (root.width - width) / 2)
        y: Theme.portrait ? title.y : title.y + title.height
        won: root.stars
        size: 5.6
    }

    KeyGrid {
        id: readings

        x: Theme.gap
        y: medals.y + medals.height + Math.round(0.3 * Theme.unit)
        width: root.width - 2 * x
        columns: !Theme.portrait ? 1 : root.endless ? 4 : 3
        spacing: Theme.portrait ? Math.round((root.endless ? 2.5 : 6) * Theme.unit) : 0

        Reading {
            objectName: "mirrorsUsed"
            width: readings.cell
            glyph: "mirror"
            name: root.placedName
            text: root.placed
        }

        Reading {
            objectName: "par"
            width: readings.cell
            glyph: "flag"
            name: qsTr("Par")
            text: root.par
        }

        Reading {
            objectName: "timer"
            visible: root.seconds >= 0
            width: readings.cell
            glyph: "clock"
            name: qsTr("Time")
            text: Format.duration(Math.max(0, root.seconds))
        }

        Reading {
            objectName: "endless-score"
            visible: root.endless
            width: readings.cell
            glyph: "trophy"
            name: qsTr("Score")
            text: root.score
        }
    }
}
