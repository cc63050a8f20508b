import QtQuick
import Numberyard.Ui

// Text in the typewriter face, which shrinks to fit its box.
Label {
    color: Phosphor.pale
    font.family: Phosphor.typeface.font.family
    font.styleName: Phosphor.typeface.font.styleName
    font.bold: Phosphor.typeface.font.bold
    fontSizeMode: fitted ? Text.Fit : Text.HorizontalFit
    lineHeight: 1
    topPadding: 0
    bottomPadding: 0
    horizontalAlignment: Text.AlignHCenter
}
