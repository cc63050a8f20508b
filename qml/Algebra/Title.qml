import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Controls

// Outlined and glowing letters. They are baked into pictures, because rain behind live text redraws its outlines.
Item {
    id: root

    required property string text
    required property color color
    // The height of the letters' em, if the width allows.
    required property real size
    // With only a black outline.
    property bool plain: false
    property alias glow: halo.opacity

    readonly property real em: Math.min(size, width / (0.6 * text.length + 0.6))
    readonly property string outline: Glyphs.outlineOf(text, face.font)

    // Lengths are in hundredths of an em.
    function letters(shift: real, ink: color, breadth: real, opacity: real): string {
        return `<path transform="translate(${shift} ${shift})" d="${outline}" fill="${ink}" fill-opacity="${opacity}" stroke="${ink}" stroke-opacity="${opacity}" stroke-width="${breadth}" stroke-linejoin="round" stroke-linecap="round"/>`;
    }

    function drawing(content: string): string {
        const across = 50 * width / Math.max(1, em);
        const down = 50 * height / Math.max(1, em);
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-across} ${-down} ${2 * across} ${2 * down}">${content}</svg>`;
    }

    height: Math.round(1.4 * size)
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Mono {
        id: face

        visible: false
    }

    Art {
        id: halo

        anchors.fill: parent
        smooth: false
        markup: root.plain ? "" : root.drawing([56, 47, 39, 32, 26, 20, 15].map(breadth => root.letters(0, root.color, breadth, 0.06)).join(""))
    }

    Art {
        anchors.fill: parent
        smooth: false
        markup: root.drawing(root.plain ? root.letters(0, "black", 16, 1) + root.letters(0, root.color, 1.2, 1) : root.letters(7, "black", 7, 1) + root.letters(6, Qt.darker(root.color, 4.5), 4, 1) + root.letters(3, Qt.darker(root.color, 2.2), 5, 1) + root.letters(0, "black", 5.5, 1) + root.letters(0, root.color, 1.2, 1))
    }
}
