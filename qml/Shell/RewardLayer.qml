pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.GameKit
import Numberyard.Shell.Model

// Shows each reward's banner. It is loaded by name, so that a launch need not load its type.
Loader {
    id: root

    required property ShellModel shell

    anchors.fill: parent
    // It gives way to whatever the child goes on to.
    visible: !shell.teacher && (!shell.game || shell.game.stage === GameModel.Results)

    Connections {
        target: root.shell.railway

        function onRewarded(picture: string): void {
            root.source = "";
            root.setSource("RewardBanner.qml", {
                shell: root.shell,
                picture: picture
            });
        }
    }

    Connections {
        target: root.shell.signIn

        function onPupilChanged(): void {
            root.source = "";
        }
    }
}
