import QtQuick
import Numberyard.Teacher.Widgets
import Numberyard.Ui

// A chart on its card, under a key that chooses what it shows.
DeskCard {
    id: root

    required property ChartModel model

    signal choosing

    DeskKey {
        id: chooser

        objectName: "chooseChart"
        x: Theme.sideways(Math.round(0.3 * Desk.em), width, root.width)
        width: Math.min(implicitWidth, root.width - Desk.gap)
        flat: true
        drops: true
        text: root.model.title
        onTapped: root.choosing()
    }

    ChartView {
        objectName: "chart"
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
