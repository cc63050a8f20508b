import QtQuick
import Numberyard.Teacher.Widgets
import Numberyard.Ui

// A chart on its card, under a key that chooses what it shows.
DeskCard {
    id: root

    required property ChartModel model
    // What it shows cannot be chosen.
    property bool fixed: false

    signal choosing

    DeskKey {
        id: chooser

        objectName: root.fixed ? "" : "chooseChart"
        x: Theme.sideways(Math.round(0.3 * Desk.em), width, root.width)
        width: Math.min(implicitWidth, root.width - Desk.gap)
        flat: true
        enabled: !root.fixed
        drops: enabled
        text: root.model.title
        onTapped: root.choosing()
    }

    ChartView {
        objectName: root.fixed ? "fixedChart" : "chart"
        x: Desk.gap
        y: chooser.height
        width: root.width - 2 * x
        height: Math.max(Desk.target, root.height - y - Math.round(0.3 * Desk.em))
        model: root.model
        em: Desk.em
        Accessible.role: Accessible.Chart
        Accessible.name: description || root.model.title
    }
}
