import QtQuick
import Numberyard.Art

// A speech bubble. Its speaker is under it, or else on its left.
Panel {
    id: root

    property bool speakerBelow: true

    Art {
        x: root.speakerBelow ? Math.round((root.width - width) / 2) : Theme.outline - width
        y: root.speakerBelow ? root.height - Theme.outline : Math.round((root.height - height) / 2)
        width: Math.round(3 * Theme.unit)
        height: width
        rotation: root.speakerBelow ? 0 : 90
        markup: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 30"><path d="M2 0L15 25L28 0" fill="${Theme.card}" stroke="${Theme.ink}" stroke-width="3.5" stroke-linejoin="round"/></svg>`
    }
}
