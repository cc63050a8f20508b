import QtQuick
import Numberyard.Teacher.Widgets
import Numberyard.Ui

// A table on its card. The line at its foot explains the column that is pointed at.
DeskCard {
    id: root

    required property TableModel model
    // For a screen reader.
    required property string name
    // What the foot says otherwise. With none, there is no foot.
    property string hint
    // Enter then ends the choice, and Space ticks.
    property bool ticking: false
    property bool finding: false
    property alias tableName: view.objectName
    property real rowEms: 2.4
    // A finger needs taller rows. It is settled once, so that rows never move under a finger.
    property bool byFinger: false
    property alias fills: view.fills
    property alias mirrored: view.mirrored
    readonly property alias view: view
    readonly property real inset: Math.round(0.3 * Desk.em)
    // The height at which nothing is hidden.
    readonly property real wanted: Math.max(view.wholeHeight, view.excuse !== "" ? 8 * Desk.em : 0) + foot.height + 2 * inset

    signal ended

    function takeEnter(event: KeyEvent): void {
        event.accepted = ticking;
        if (ticking && !event.isAutoRepeat)
            ended();
    }

    edgeColor: view.activeFocus ? Desk.accent : Desk.edge
    Component.onCompleted: byFinger = !Theme.mouseInUse

    Connections {
        target: Desk

        function onFindWanted(model: TableModel): void {
            if (model !== root.model || !root.visible)
                return;
            view.forceActiveFocus();
            root.finding = true;
        }
    }

    TableView {
        id: view

        objectName: "table"
        x: root.inset
        y: root.inset
        width: root.width - 2 * x
        height: Math.max(Desk.target, root.height - 2 * y - foot.height)
        model: root.model
        em: Desk.em
        rowEms: root.byFinger && root.rowEms > 2 ? Math.max(root.rowEms, 44 / Desk.em) : root.rowEms
        mirrored: Theme.mirrored
        Accessible.role: Accessible.Table
        Accessible.name: activeFocus && description !== "" ? description : root.name
        onActiveFocusChanged: root.finding = false
        Keys.onReturnPressed: event => root.takeEnter(event)
        Keys.onEnterPressed: event => root.takeEnter(event)
    }

    DeskText {
        objectName: "tableExcuse"
        anchors.centerIn: view
        anchors.verticalCenterOffset: Math.round(view.wholeHeight / 2)
        width: Math.min(view.width - 2 * Desk.margin, 34 * Desk.em)
        text: view.excuse
        color: Desk.soft
        horizontalAlignment: Text.AlignHCenter
    }

    DeskText {
        id: foot

        readonly property string filter: root.model?.filter ?? ""

        objectName: "tableFoot"
        visible: root.hint !== "" || filter !== "" || root.finding
        x: root.inset + Desk.gap
        y: root.height - root.inset - height
        width: root.width - 2 * x
        // It keeps its height, or the table would move under the pointer.
        height: visible ? Math.round((width < 50 * Desk.em ? 3.6 : 2.5) * Desk.em) : 0
        text: filter !== "" ? qsTr("Only rows with “%1” are shown.").arg(filter) : root.finding ? qsTr("Type what you are looking for.") : view.meaning || root.hint
        size: 0.86
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Math.round(0.7 * Desk.em)
        color: filter !== "" || root.finding ? Desk.accent : Desk.soft
    }
}
