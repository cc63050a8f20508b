pragma Singleton
import QtQuick

// The set-up's choices, by their stored names, and what each is called.
QtObject {
    readonly property list<string> styles: ["endurance", "survival", "sprint"]
    readonly property list<string> styleNames: [qsTr("Endurance"), qsTr("Survival"), qsTr("Lightning Sprint")]
    readonly property list<string> styleAims: [qsTr("First to 20 wins"), qsTr("Go round and round"), qsTr("One minute by train")]

    readonly property list<string> sets: ["five", "ten", "mixed"]
    readonly property list<string> setNames: [qsTr("Friends of 5"), qsTr("Friends of 10"), qsTr("Mixed")]

    readonly property list<string> paces: ["auto", "preschool", "kindergarten", "relaxed", "slow", "normal", "fast", "expert"]
    readonly property list<string> paceNames: [qsTr("Auto"), qsTr("Preschool"), qsTr("Kindergarten"), qsTr("Relaxed"), qsTr("Slow"), qsTr("Normal"), qsTr("Fast"), qsTr("Expert")]

    readonly property list<string> displays: ["numeral", "frame", "beads", "mix"]
    readonly property list<string> displayNames: [qsTr("Numerals"), qsTr("Counters"), qsTr("Beads"), qsTr("Mix")]

    function paceName(pace: string): string {
        return paceNames[paces.indexOf(pace)] ?? "";
    }
}
