pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// A card for each game, under today's assignments.
Item {
    id: root

    required property ShellModel shell
    readonly property bool travelling: shell.map.open
    readonly property bool free: !code.open && !travelling

    // Returns whether there was one.
    function closeDialog(): bool {
        const open = !free;
        closeAll();
        if (shell.map.inShed)
            shell.map.inShed = false;
        else
            shell.map.open = false;
        return open;
    }

    function closeAll(): void {
        code.open = false;
    }

    Backdrop {
        visible: !root.travelling
    }

    Art {
        id: logo

        readonly property bool roomy: Theme.lowReach || Theme.portrait

        visible: !root.travelling && !assignments.active
        name: "common/logo"
        x: Math.round((root.width - width) / 2)
        y: Math.round(roomy ? (cards.y - height) * 0.6 : 2.5 * Theme.unit)
        width: 5 * height
        height: Math.round((roomy ? 17.5 : 15) * Theme.unit)
        Accessible.role: Accessible.Graphic
        Accessible.name: "Numberyard"
    }

    Lazy {
        id: assignments

        // Clear of the corner keys.
        x: Theme.margin + (logo.roomy ? 0 : 3 * (Theme.target + Math.round(Theme.unit)))
        y: logo.roomy ? Math.max(Theme.lowReach ? 0 : Theme.chrome + Theme.gap, Math.round((cards.y - height) / 2)) : Theme.margin
        width: root.width - 2 * x
        height: Math.round((Theme.lowReach ? 22 : 17) * Theme.unit)
        active: root.shell.assignments.cards.length > 0
        visible: !root.travelling
        enabled: root.free
        sourceComponent: AssignmentRow {
            assignments: root.shell.assignments
        }
    }

    GameShelf {
        id: cards

        enabled: root.free
        visible: !root.travelling
        x: Theme.margin
        y: Math.round(Theme.lowReach ? root.height / 2 : (Theme.portrait ? 34 : 21) * Theme.unit)
        width: root.width - 2 * x
        height: root.height - y - (Theme.lowReach ? Theme.chrome + Theme.target + 2 * Theme.gap : (Theme.portrait ? 10 : 6) * Theme.unit)
        sparing: !Theme.lowReach
        shell: root.shell
    }

    ClassKeys {
        enabled: root.free
        visible: cards.visible
        stacked: cards.sparing
        x: cards.x + (stacked ? cards.spare.x : 0)
        y: cards.y + (stacked ? cards.spare.y : cards.height + Theme.gap)
        width: stacked ? cards.spare.width : cards.width
        height: stacked ? cards.spare.height : Theme.target
        shell: root.shell
        onCodeWanted: code.open = true
    }

    CodeSheet {
        id: code

        next: root.shell.next
    }

    // By name, so that a launch need not load the railway's types.
    Loader {
        readonly property string screen: !root.travelling ? "" : root.shell.map.inShed ? "ShedScreen.qml" : "MapScreen.qml"

        function show(): void {
            setSource(screen, screen === "" ? {} : {
                shell: root.shell
            });
        }

        anchors.fill: parent
        onScreenChanged: show()
        Component.onCompleted: show()
    }
}
