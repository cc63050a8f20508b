pragma Singleton
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Art

// MathMaster's colours and typeface.
QtObject {
    readonly property color black: "#000000"
    readonly property color pane: "#04160a"
    readonly property color edge: "#1f7a38"
    readonly property color green: "#00ff00"
    readonly property color symbol: "#3dff6e"
    readonly property color past: "#2fbf57"
    readonly property color pale: "#aaffaa"
    readonly property color gold: "#ffd700"
    readonly property color amber: "#ffb347"
    readonly property color red: "#ff4040"
    readonly property color ice: "#9fe0ff"

    // Debian's faces of this font misname their weights and slants, so it is asked for as it names itself.
    readonly property FontLoader typeface: FontLoader {
        source: AssetUrls.of("font-CourierPrime/font")
    }

    function lightOf(character: string): color {
        return Glyphs.isLetter(character) || "①②".includes(character) ? gold : "0123456789".includes(character) ? symbol : "#c4ffe6";
    }

    function lockedIn(level: string): color {
        return level === "easy" ? "#ff3b30" : level === "medium" ? "#3d7bff" : "#b04dff";
    }

    function openIn(level: string): color {
        return level === "easy" ? "#35ff5e" : level === "medium" ? "#ffe23d" : "#2ff0d6";
    }
}
