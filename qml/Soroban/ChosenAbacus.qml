import QtQuick
import Numberyard.Abacus
import Numberyard.Soroban.Model

// A soroban with the looks that have been chosen, and with its clicks.
Abacus {
    required property SorobanModel soroban

    shape: soroban.setUp.chosen.shape
    colouring: soroban.setUp.chosen.colouring
    numerals: soroban.setUp.chosen.numerals
    placeNames: soroban.setUp.chosen.placeNames
    restingBeads: soroban.setUp.chosen.restingBeads
    unitDots: soroban.setUp.chosen.unitDots
    onStruck: beads => soroban.playClick(beads)
}
