import QtQuick
import Numberyard.Ui

// Text in the typewriter face, which shrinks to fit its box.
Label {
    // The typewriter has only Latin letters, and would give Cyrillic, Arabic or Hindi wide spaces and a thin stand-in.
    readonly property bool typed: !text.split("").some(letter => letter >= "\u0400" && letter <= "\u097f")

    color: Phosphor.pale
    font.family: typed ? Phosphor.typeface.font.family : Theme.font
    font.styleName: typed ? Phosphor.typeface.font.styleName : ""
    font.bold: !typed || Phosphor.typeface.font.bold
    fontSizeMode: fitted ? Text.Fit : Text.HorizontalFit
    lineHeight: 1
    topPadding: 0
    bottomPadding: 0
    horizontalAlignment: Text.AlignHCenter
}
