pragma Singleton
import QtQuick

// The colours and measures of Squad RPS.
QtObject {
    readonly property color selected: "#fde68a"
    readonly property color target: "#f08c7d"
    readonly property color decoy: "#d5a4ff"
    readonly property color player: "#ffb59d"
    readonly property color computer: "#9bd4ff"
    readonly property color secondary: "#f2cf88"
    readonly property color warning: "#f0a85b"
    readonly property color danger: "#f08c7d"
    readonly property color success: "#9fdd8e"
    readonly property color lightLawn: "#8fd96a"
    readonly property color darkLawn: "#7bcb5a"
    readonly property color hedge: "#3f8f45"
    readonly property color chalk: "#ffffff"
    readonly property color grey: "#8d8aa3"
    readonly property color clear: "transparent"

    readonly property int fast: 180
    // A square's corner, as a share of its side: 14 px to 72.
    readonly property real rounding: 14 / 72

    function labelOf(side: string): color {
        return side === "red" ? player : computer;
    }
}
