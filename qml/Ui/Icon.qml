import QtQuick
import Numberyard.Art

// A one-colour symbol from resources/common/icons.
Art {
    property string glyph
    // In theme units.
    property real size: 5
    property color color: Theme.ink

    name: glyph === "" ? "" : "common/icons/" + glyph
    mirrored: Theme.turnsRound(glyph)
    wash: color
    width: Math.round(size * Theme.unit)
    height: width
}
