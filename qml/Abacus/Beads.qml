pragma Singleton
import QtQuick
import Numberyard.Ui

// The colours and proportions that every soroban shares.
QtObject {
    // Okabe and Ito's palette, which the colour-blind can tell apart, less the two that are near gold.
    readonly property list<color> byPlace: ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#56b4e9"]
    readonly property color boxwood: "#b5713a"
    readonly property color gold: Theme.sun
    readonly property color backing: "#fbf0d8"

    // In bead heights: the frame's thickness, its whole height, and how far apart rods may be.
    readonly property real rim: 0.5
    readonly property real frameHeight: 8.3
    readonly property real leastPitch: 1.15
    readonly property real mostPitch: 1.85

    function colourOf(colouring: string, place: int, heaven: bool): color {
        if (colouring === "place")
            return byPlace[place % byPlace.length];
        if (colouring === "deck")
            return byPlace[heaven ? 0 : 1];
        return colouring === "alternating" ? byPlace[place % 2 === 0 ? 1 : 4] : boxwood;
    }

    // The largest bead that lets a frame fit.
    function heightWithin(rods: int, width: real, height: real): int {
        return Math.max(1, Math.floor(Math.min(height / frameHeight, width / (rods * leastPitch + 2 * rim))));
    }
}
