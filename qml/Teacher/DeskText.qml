import QtQuick
import Numberyard.Ui

// The desk's text. Given a width it wraps, and is never cut short.
Text {
    // In ems.
    property real size: 1

    color: Desk.ink
    font.bold: false
    font.family: Desk.font
    font.hintingPreference: Font.PreferNoHinting
    font.pixelSize: Math.round(size * Desk.em)
    wrapMode: Text.Wrap
    lineHeight: Math.max(0.8, Theme.lineHeight)
    topPadding: -Math.round(0.12 * font.pixelSize)
    bottomPadding: -Math.round(0.16 * font.pixelSize)
    textFormat: Text.PlainText
    horizontalAlignment: Theme.leading
    verticalAlignment: Text.AlignVCenter
    Digits.chosen: true
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
