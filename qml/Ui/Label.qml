import QtQuick
import Numberyard.Loading

// All text in the product. Plain, so that markup in a name is shown and not obeyed.
Text {
    // In theme units.
    property real size: Theme.body
    // Wraps, and then shrinks, to stay inside the width and height that it is given.
    property bool fitted: false

    // Its length, less the unseen marks that stand round some digits.
    function letters(): int {
        return text.split("\u200e").join("").length;
    }

    color: Theme.ink
    font.bold: true
    font.family: Theme.font
    font.hintingPreference: Font.PreferNoHinting
    font.pixelSize: Theme.pixelSize(size)
    fontSizeMode: fitted ? Text.Fit : Text.FixedSize
    minimumPixelSize: Theme.leastPixelSize(1.8)
    wrapMode: fitted ? Text.WordWrap : Text.NoWrap
    lineHeight: wrapMode === Text.NoWrap ? 1 : Theme.lineHeight
    // The font's empty room may hang outside the label, or text would shrink before it had to.
    topPadding: wrapMode === Text.NoWrap ? 0 : -Math.round(0.15 * font.pixelSize)
    bottomPadding: wrapMode === Text.NoWrap ? 0 : -Math.round(0.2 * font.pixelSize)
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    Digits.chosen: true
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
