pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model

// A match on this device, and afterwards its replay.
MatchView {
    id: root

    required property SquadModel squad

    readonly property ReplayModel replay: squad.replay

    squadBoard: squad.board
    play: squad.play
    paused: squad.paused
    replaying: replay.open
    winner: squad.summary.winner
    account: replay.open ? qsTr("%1 of %2").arg(replay.step).arg(replay.last) + "\n" + replay.account : ""
    keys: PlayKeys {
        squad: root.squad
    }
    onSounded: name => squad.cue(name)
}
