import QtQuick

// What has been typed so far, and a mark where the next character will go.
Rectangle {
    id: root

    property string text
    property bool active: true

    radius: Theme.corner
    color: Theme.card
    border.color: Theme.ink
    border.width: Theme.outline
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

    Rectangle {
        visible: root.active
        x: Math.round((root.width + label.contentWidth) / 2 + 0.3 * Theme.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(0.6 * Theme.unit)
        height: Math.round(0.6 * root.height)
        radius: width / 2
        color: Theme.orange
    }
}
