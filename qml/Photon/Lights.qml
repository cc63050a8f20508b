pragma Singleton
import QtQuick

// Each kind of light has a colour and a shape.
QtObject {
    readonly property list<string> names: ["white", "red", "green", "blue", "yellow", "cyan", "magenta"]
    readonly property list<color> glows: ["#f4f2ff", "#ff5a6e", "#52e07c", "#6ea8ff", "#ffe14d", "#4de8e8", "#ff6ee0"]
    // On a canvas of 20 x 20.
    readonly property list<string> shapes: ["M10 1Q11.5 8.5 19 10Q11.5 11.5 10 19Q8.5 11.5 1 10Q8.5 8.5 10 1Z", "M10 2L18 16H2Z", "M4 4H16V16H4Z", "M3 10A7 7 0 0 1 17 10A7 7 0 0 1 3 10Z", "M10 2L18 10L10 18L2 10Z", "M6 3H14L18 10L14 17H6L2 10Z", "M10 17L3 10A4 4 0 0 1 10 5A4 4 0 0 1 17 10Z"]
    readonly property color outline: "#0d0f24"
    // Of the two coordinates.
    readonly property color across: "#ffd98a"
    readonly property color up: "#a8e4ff"
    readonly property color tray: "#aab0e6"
    readonly property color bench: "#1d2145"

    function glowOf(name: string): color {
        return glows[names.indexOf(name)];
    }

    function badgeOf(name: string, fill: color, edge: color): string {
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="${shapes[names.indexOf(name)]}" fill="${fill}" stroke="${edge}" stroke-width="1.8" stroke-linejoin="round"/></svg>`;
    }
}
