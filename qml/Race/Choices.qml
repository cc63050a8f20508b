pragma Singleton
import QtQuick

// The set-up's choices, by their stored names. The model names those that a lesson can choose too.
QtObject {
    readonly property list<string> styles: ["endurance", "survival", "sprint"]
    readonly property list<string> styleAims: [qsTr("First to 20 wins"), qsTr("Go round and round"), qsTr("One minute by train")]

    readonly property list<string> paces: ["auto", "preschool", "kindergarten", "relaxed", "slow", "normal", "fast", "expert"]

    readonly property list<string> displays: ["numeral", "frame", "beads", "mix"]
    readonly property list<string> displayNames: [qsTr("Numerals"), qsTr("Counters"), qsTr("Beads"), qsTr("Mix")]

    readonly property list<string> players: ["solo", "teams", "class-train", "whole-class"]
    readonly property list<string> playersNames: [qsTr("Just me"), qsTr("Teams"), qsTr("Class train"), qsTr("Whole class")]
    readonly property list<string> playersAims: [qsTr("One pupil races the robots."), qsTr("Two to four lanes. Whoever is home helps the others in."), qsTr("Every right answer stokes one train. Beat the class's record!"), qsTr("One big question for everyone. Nothing is recorded.")]

    readonly property list<string> checkColours: ["plain", "yellow-on-black", "black-on-blue", "black-on-peach", "blue-on-cream"]
    readonly property list<string> checkColourNames: [qsTr("Black on white"), qsTr("Yellow on black"), qsTr("Black on blue"), qsTr("Black on peach"), qsTr("Blue on cream")]
    readonly property list<color> checkInks: ["#000000", "#ffeb3b", "#000000", "#000000", "#12308f"]
    readonly property list<color> checkPapers: ["#ffffff", "#000000", "#cfe6ff", "#ffdcc0", "#fff8dc"]
    // One for each lane at the board.
    readonly property list<color> laneTones: ["#ffb580", "#9bd4fa", "#a5e394", "#d2bcff"]

    function playersName(who: string): string {
        return playersNames[players.indexOf(who)] ?? "";
    }
}
