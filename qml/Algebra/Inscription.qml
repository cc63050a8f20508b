pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model

// Some algebra, as large as fits.
Item {
    id: root

    property alias text: typesetter.text
    property alias largest: typesetter.largest
    property alias axis: typesetter.axis
    readonly property alias extent: typesetter.extent
    property color light: Phosphor.symbol
    // For a note under both sides, whose equals sign only holds its place.
    property bool hidesEquals: false

    function indexAt(place: point): int {
        return typesetter.indexAt(place);
    }

    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Typesetter {
        id: typesetter

        box: Qt.size(root.width, root.height)
        largest: root.height
    }

    Repeater {
        model: root.text.length

        Sort {
            required property int index

            type: typesetter
            place: index
            light: root.light
            shown: !root.hidesEquals || symbol !== "="
        }
    }
}
