import QtQuick
import Numberyard.Art

// A white ground for one table, chart or figure.
Plate {
    radius: Desk.corner
    color: Desk.card
    edgeColor: Desk.edge
    edgeWidth: Desk.line
}
