import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Art

// One symbol of an equation.
Art {
    required property string symbol

    name: Glyphs.artOf(symbol)
    markup: Glyphs.markupOf(symbol)
    height: width
    light: Phosphor.symbol
}
