import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Art

// One of the sixteen symbols.
Art {
    required property string symbol

    name: Glyphs.artOf(symbol)
    height: width
    light: Phosphor.symbol
}
