pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Room
import Numberyard.Room.Model
import Numberyard.Shell.Model
import Numberyard.Ui

// What a room puts on the screen: the live view, a child's seat in a class game, or the sheet for joining.
Item {
    id: root

    required property ShellModel shell
    readonly property RoomModel room: shell.room
    readonly property SeatGame seat: shell.follower.seat

    signal lessonWanted

    // Returns whether Back was for this layer. A child does not leave a class game that way.
    function back(): bool {
        if (room.joining)
            (joining.item as JoinSheet).back();
        else if (room.live)
            (live.item as LiveScreen).back();
        else
            return seat !== null;
        return true;
    }

    onSeatChanged: seatView.setSource(shell.follower.seatView, seat ? {
        game: seat
    } : {})

    PinGate {
        id: planning

        purpose: qsTr("Lessons are chosen in the teacher's area.")
        onGranted: root.lessonWanted()
    }

    Lazy {
        id: live

        anchors.fill: parent
        large: true
        active: root.room.live !== null
        sourceComponent: LiveScreen {
            room: root.room
            preferences: root.shell.preferences
            // A call is not followed as a property is, which would be null while the screen goes.
            live: root.room.shownLive()
            onLessonWanted: planning.ask()
        }
    }

    Loader {
        id: seatView

        anchors.fill: parent
    }

    Lazy {
        id: joining

        anchors.fill: parent
        active: root.room.joining !== null
        sourceComponent: JoinSheet {
            room: root.room
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.seat !== null || root.room.joining !== null
        sourceComponent: Item {
            Chrome {
                preferences: root.shell.preferences
                available: false
            }
        }
    }
}
