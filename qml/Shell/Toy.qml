pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Ui

// Something on the railway that answers a touch: it squashes, and springs back.
Item {
    id: root

    signal poked

    transformOrigin: Item.Bottom
    onPoked: {
        if (!Theme.calm)
            spring.restart();
    }

    NumberAnimation on scale {
        id: spring

        running: false
        from: 0.86
        to: 1
        duration: 600
        easing.type: Easing.OutElastic
        easing.period: 0.4
    }
}
