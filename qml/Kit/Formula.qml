pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Ui

// A sum or a number, as large as fits, with its fractions stacked.
FormulaItem {
    pen: Theme.outline
    ink: Theme.ink
}
