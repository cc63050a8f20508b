pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// One child's open wagon, 230 by 250 in the drawings. They jump in it for each right answer.
Item {
    id: root

    required property real zoom
    required property real rolled
    required property string name
    required property string picture
    required property color paint
    property bool present: true
    property int cheers: 0

    width: Math.round(230 * zoom)
    height: Math.round(250 * zoom)
    Accessible.role: Accessible.Graphic
    Accessible.name: name
    onCheersChanged: {
        if (cheers > 0 && !Theme.calm)
            hop.restart();
    }

    Hop {
        id: hop
    }

    Art {
        name: root.picture
        opacity: root.present ? 1 : 0.4
        x: Math.round(45 * root.zoom)
        y: Theme.onAPixel((-8 - 42 * hop.height) * root.zoom)
        width: Math.round(140 * root.zoom)
        height: width
    }

    TrainPart {
        name: "race/train/wagon"
        smooth: false
        zoom: root.zoom
        light: root.paint
        box: Qt.rect(0, 0, 230, 250)
    }

    // The wagon has no room to grow, so its lettering follows the wagon and not the text scale.
    Label {
        x: Math.round(20 * root.zoom)
        y: Math.round(130 * root.zoom)
        width: Math.round(190 * root.zoom)
        height: Math.round(62 * root.zoom)
        text: root.name
        font.pixelSize: Math.max(1, Math.round(44 * root.zoom))
        minimumPixelSize: Math.max(1, Math.round(22 * root.zoom))
        fontSizeMode: Text.HorizontalFit
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Repeater {
        model: 2

        TrainWheel {
            required property int index

            zoom: root.zoom
            rolled: root.rolled
            radius: 22
            axle: 58 + 114 * index
            y: Math.round(204 * root.zoom)
        }
    }
}
