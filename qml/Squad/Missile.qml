import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// A thrown weapon. The winner's flies on to its mark; any other drops where they meet.
Art {
    required property duellist part
    required property real ms
    required property real grain

    readonly property int way: part.side === "red" ? 1 : -1
    readonly property bool carriesOn: part.fate === DuelFate.Wins
    readonly property real flown: Theme.calm ? 0.5 : Math.max(0, Math.min(1, (ms - 300) / 150))
    readonly property real rebound: Math.max(0, (ms - 450) / 300)

    objectName: "missile"
    visible: part.weapon !== "" && ms >= 300 && (ms < 450 || (!carriesOn && rebound < 1 && !Theme.calm))
    name: part.weapon === "" ? "" : "squad/weapons/" + part.weapon
    x: (550 + way * (-130 + (carriesOn && !Theme.calm ? 340 * flown * flown : 70 * flown) + 40 * rebound)) * grain - width / 2
    y: (340 - 70 * Math.sin(Math.PI * flown / 2) + 120 * rebound + 130 * rebound * rebound) * grain - width / 2
    width: Math.round(170 * grain)
    height: width
    rotation: Theme.calm ? 0 : way * (160 * flown - 420 * rebound)
    opacity: Math.min(1, 3 * (1 - rebound))
}
