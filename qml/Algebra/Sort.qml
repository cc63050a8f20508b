import QtQuick
import Numberyard.Algebra.Model

// One character of a line, where its Typesetter puts it. A division may have become a fraction's bar.
Item {
    id: root

    // It may be gone before this is.
    required property Typesetter type
    required property int place
    required property color light
    property bool shown: true

    readonly property int side: type?.side ?? 0
    readonly property string symbol: type?.text[place] ?? " "
    readonly property real bar: type?.bars[place] ?? 0

    x: Math.round((type?.across[place] ?? 0) - width / 2)
    y: Math.round((type?.down[place] ?? 0) - width / 2)
    width: Math.round(side * (type?.scales[place] ?? 0))
    height: width

    Glyph {
        visible: symbol !== ""
        symbol: root.shown && root.bar === 0 && root.width > 0 ? root.symbol : ""
        width: root.width
        light: root.light
    }

    Rectangle {
        visible: root.shown && root.bar > 0
        anchors.centerIn: parent
        width: Math.round(root.bar * root.side)
        height: Math.max(1, Math.round(0.07 * root.side))
        color: root.light
    }
}
