import QtQuick
import Numberyard.Ui

// A dark card with a green edge.
Plate {
    color: Phosphor.pane
    radius: Theme.corner
    edgeColor: Phosphor.edge
    edgeWidth: Theme.outline
}
