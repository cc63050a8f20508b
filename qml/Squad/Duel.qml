import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The duel overlay. Every picture and sound is a function of `ms`, so they cannot drift apart.
Item {
    id: root

    required property duelCard duel
    required property bool paused
    property real ms: 0
    // How many of the cues have been given.
    property int cued: 0

    readonly property real grain: width / 1100
    readonly property bool decided: duel.attacker.fate !== DuelFate.Draws
    readonly property string struckSide: duel.attacker.fate === DuelFate.Loses ? duel.attacker.side : duel.defender.fate === DuelFate.Draws ? "" : duel.defender.side
    readonly property list<int> cueTimes: [0, 300, 350, 450]
    readonly property list<string> cueSounds: ["battle-start", duel.attacker.weapon, duel.defender.weapon, decided ? "jump" : "shuffle"]

    signal sounded(string name)

    function giveCues(): void {
        for (; !paused && cued < cueTimes.length && ms >= cueTimes[cued]; ++cued) {
            if (cueSounds[cued] !== "")
                sounded(cueSounds[cued]);
        }
    }

    objectName: "duel"
    height: Math.round(600 * grain)
    onMsChanged: giveCues()
    Component.onCompleted: giveCues()

    FrameClock {
        running: !root.paused
        onTicked: elapsed => root.ms = Math.min(999, Math.round(root.ms + 1000 * elapsed))
    }

    Art {
        anchors.fill: parent
        name: "squad/effects/arena"
        smooth: false
    }

    Art {
        x: Math.round(550 * root.grain - width / 2)
        y: Math.round(200 * root.grain)
        width: Math.round(180 * root.grain)
        height: Math.round(1.5 * width)
        name: "squad/effects/versus"
        scale: Theme.calm ? 1 : 1 + Math.pow(Math.max(0, 1 - root.ms / 140), 2)
        opacity: root.ms < 300 ? 1 : 0.45
    }

    Combatant {
        part: root.duel.defender
        ms: root.ms
        grain: root.grain
    }

    Combatant {
        part: root.duel.attacker
        ms: root.ms
        grain: root.grain
    }

    Art {
        readonly property real age: (root.ms - 450) / 130

        visible: age >= 0 && age < 1 && !Theme.calm
        name: "squad/effects/pow"
        x: (root.struckSide === "" ? 550 : root.struckSide === "red" ? 400 : 700) * root.grain - width / 2
        y: 250 * root.grain - width / 2
        width: Math.round(230 * root.grain)
        height: width
        scale: 0.75 + 0.5 * age
        opacity: Math.min(1, 3 * (1 - age))
    }

    Missile {
        part: root.duel.defender
        ms: root.ms
        grain: root.grain
    }

    Missile {
        part: root.duel.attacker
        ms: root.ms
        grain: root.grain
    }

    Label {
        objectName: "duelTitle"
        x: Theme.margin
        y: Math.round(10 * root.grain)
        width: root.width - 2 * x
        height: Math.round(110 * root.grain)
        text: root.ms < 450 ? qsTr("Duel!") : root.duel.verdict
        size: 70 * root.grain / Theme.unit
        color: root.ms < 450 || root.decided ? Tokens.secondary : Tokens.warning
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }
}
