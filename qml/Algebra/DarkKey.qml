import QtQuick
import Numberyard.Ui

// A key of dark glass. Its content goes inside it.
Key {
    id: root

    property color edge: checked ? Phosphor.gold : Phosphor.past

    color: checked ? "#14421f" : "#0a2a13"

    Plate {
        anchors.fill: parent
        radius: root.radius
        color: "transparent"
        edgeColor: root.edge
        edgeWidth: Theme.outline
    }
}
