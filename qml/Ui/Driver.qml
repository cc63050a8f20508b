import QtQuick
import Numberyard.Art

// A pupil's picture in one of their outfits, which may stand up above it.
Art {
    id: root

    required property int outfit

    height: width

    Art {
        name: root.outfit > 0 ? "railway/outfit-" + root.outfit : ""
        y: root.height - height
        width: root.width
        height: Math.round(1.3 * width)
    }
}
