import QtQuick
import Numberyard.Art

// What has been typed so far, and a mark where the next character will go.
Plate {
    id: root

    property string text
    property bool active: true

    radius: Theme.corner
    color: Theme.card
    edgeColor: Theme.ink
    edgeWidth: Theme.outline
    Accessible.role: Accessible.EditableText
    Accessible.name: text

    Label {
        id: label

        objectName: "typed"
        x: Theme.margin
        width: root.width - 2 * x
        height: root.height
        text: root.text
        size: 0.66 * root.height / Theme.unit / Theme.textScale
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastPixelSize(Theme.small)
        elide: Text.ElideLeft
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Plate {
        visible: root.active
        x: Math.round((root.width + label.contentWidth) / 2 + 0.3 * Theme.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(0.6 * Theme.unit)
        height: Math.round(0.6 * root.height)
        radius: width / 2
        color: Theme.orange
    }
}
