pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The two supports that span the window: one-switch scanning, and reading aloud. It lies over all else.
Item {
    id: root

    required property ShellModel shell
    required property Item screen

    // The language that was last found to have no voice.
    property string voiceless

    objectName: "assistance"
    anchors.fill: parent

    Announcer {
        id: announcer

        language: Theme.readAloud ? root.shell.preferences.language : ""
        muted: root.shell.preferences.muted
        onReadied: Feedback.rereadingWanted()
        onVoiceLacking: {
            root.voiceless = announcer.language;
            root.shell.noteVoiceLacking();
        }
    }

    Binding {
        target: Feedback
        property: "unheard"
        value: announcer.muted || root.voiceless === root.shell.preferences.language
    }

    Scanner {
        id: scanner

        objectName: "scanner"
        screen: root.screen
        active: Theme.oneSwitch
        held: announcer.speaking
        onReached: name => announcer.read(name, Spoken.KeyName)
    }

    Connections {
        target: root.shell

        function onScreenChanged(): void {
            scanner.restart();
            announcer.hush();
        }
    }

    Connections {
        target: Feedback

        function onReadingWanted(words: string, rank: int): void {
            announcer.read(words, rank);
        }
    }

    Repeater {
        model: scanner.outlines

        ScanRing {
            required property rect modelData

            around: modelData
            leaving: scanner.leaving
        }
    }
}
