pragma Singleton
import QtQuick
import Numberyard.Teacher.Widgets
import Numberyard.Ui

// The desk's sizes and colours: of the games' family, but for an adult.
QtObject {
    // The size of its text, which every other size comes from.
    readonly property real em: Math.max(14, Math.round(1.55 * Theme.unit))
    readonly property real gap: Math.round(0.6 * em)
    readonly property real margin: Math.round(em)
    readonly property real corner: Math.round(0.5 * em)
    readonly property real line: Math.max(1, Math.floor(em / 16))
    // A key takes touches over this height, though it is drawn lower.
    readonly property real target: Math.max(44, Math.round(2.7 * em))
    readonly property string font: DeskFont.family

    readonly property color ground: "#f6f2ea"
    readonly property color card: "#ffffff"
    readonly property color edge: "#d5d0c6"
    readonly property color ink: "#2b2a4c"
    readonly property color soft: "#5c5878"
    readonly property color accent: "#127067"
    readonly property color wash: "#e6f4f1"
    readonly property color danger: "#9c1f19"
    // By a table's Tone.
    readonly property list<color> tints: ["transparent", "#f2f0eb", "#e6f4f1", "#c6e9ce", "#fde8ae", "#fac9c2"]
    readonly property list<color> inks: [ink, soft, accent, "#175e33", "#744a00", danger]

    // The table that shows it takes what is typed.
    signal findWanted(TableModel model)
}
