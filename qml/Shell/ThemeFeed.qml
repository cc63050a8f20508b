import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Keeps the theme in step with the window, the preferences and the pupil's supports.
Item {
    id: root

    required property ShellModel shell
    required property size area

    Binding {
        target: Theme
        property: "area"
        value: root.area
    }

    Binding {
        target: Theme
        property: "pixelRatio"
        value: root.Screen.devicePixelRatio
    }

    Binding {
        target: Theme
        property: "calm"
        value: root.shell.calm
    }

    Binding {
        target: Theme
        property: "lowReach"
        value: root.shell.preferences.lowReach && !root.shell.teacher
    }

    Binding {
        target: Theme
        property: "leftHanded"
        value: root.shell.leftHanded
    }

    Binding {
        target: Theme
        property: "highContrast"
        value: root.shell.highContrast
    }

    Binding {
        target: Theme
        property: "readAloud"
        value: root.shell.readAloud || Feedback.aloud
    }

    Binding {
        target: Theme
        property: "oneSwitch"
        value: root.shell.oneSwitch
    }

    Binding {
        target: Theme
        property: "textScale"
        value: root.shell.largeText ? 1.2 : 1
    }

    Binding {
        target: Theme
        property: "mirrored"
        value: Qt.locale(root.shell.preferences.language).textDirection === Qt.RightToLeft
    }

    Binding {
        target: Theme
        property: "lineHeight"
        value: root.shell.preferences.language === "hi" ? 0.92 : 0.75
    }

    Binding {
        target: Theme
        property: "effects"
        value: root.shell.effects
    }

    Binding {
        target: Theme
        property: "mouseInUse"
        value: root.shell.mouseInUse
    }
}
