pragma Singleton
import QtQuick
import Numberyard.Squad.Model

// The words for sides, weapons and roles.
QtObject {
    function of(thing: string): string {
        return ({
                red: qsTr("Red"),
                blue: qsTr("Blue"),
                rock: qsTr("Rock"),
                paper: qsTr("Paper"),
                scissors: qsTr("Scissors"),
                flag: qsTr("Flag"),
                decoy: qsTr("Decoy"),
                trap: qsTr("Trap")
            })[thing] ?? "";
    }

    function ofFighter(card: fighterCard): string {
        return [card.side, card.weapon, card.role].map(of).join(" ").trim();
    }
}
