import QtQuick

// The title of a screen, between the corner keys.
Panel {
    property alias text: title.text

    anchors.horizontalCenter: parent.horizontalCenter
    y: Theme.margin
    width: Math.round(56 * Theme.unit)
    height: Theme.target
    radius: height / 2

    Label {
        id: title

        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        size: Theme.heading
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter

        Spoken {}
    }
}
