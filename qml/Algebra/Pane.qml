import QtQuick
import Numberyard.Ui

// A dark card with a green edge.
Rectangle {
    color: Phosphor.pane
    radius: Theme.corner
    border.color: Phosphor.edge
    border.width: Theme.outline
}
