#include "sync/device/member_words.h"

#include <QCoreApplication>

namespace numberyard::sync {
namespace {

struct RoomWords {
    Q_DECLARE_TR_FUNCTIONS(Room)
};

QString versionText(bool hubIsOlder) {
    return hubIsOlder
               ? RoomWords::tr(
                     "The room has an older Numberyard. Update it there. Nothing is lost meanwhile.")
               : RoomWords::tr(
                     "The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.");
}

} // namespace

QString textOf(Member::State state, const Membership& membership) {
    using enum Member::State;
    switch (state) {
    case Calling: return RoomWords::tr("Calling the room.");
    case Joined: return RoomWords::tr("This device is in the room. Its work is collected by itself.");
    case Waiting: return RoomWords::tr("Waiting for the teacher.");
    case Unreachable:
        return RoomWords::tr("The room at %1 does not answer. Work is kept here, and is sent when it does.")
            .arg(membership.address);
    case NotAdmitted:
        return RoomWords::tr("The room does not know this device. A teacher can admit it again.");
    case SpentInvitation:
        return RoomWords::tr("The invitation has expired or been withdrawn. Ask for a new one.");
    case WrongHub:
        return RoomWords::tr("Another room answers at %1, so nothing was sent.").arg(membership.address);
    case HubIsOlder:
    case HubIsNewer: return versionText(state == HubIsOlder);
    case Busy:
        return RoomWords::tr("Records cannot be saved just now, here or in the room. Nothing is lost.");
    case Removed: break;
    }
    return RoomWords::tr("A teacher has removed this device, and it has forgotten the school's records.");
}

QString textOf(Joining::Hitch hitch) {
    using enum Joining::Hitch;
    switch (hitch) {
    case None: return RoomWords::tr("Looking for the room.");
    case NotAdmitting: return RoomWords::tr("A room is open. Ask the teacher to tap Add devices.");
    case TurnedAway: return RoomWords::tr("The teacher did not admit this device.");
    case HubIsOlder:
    case HubIsNewer: return versionText(hitch == HubIsOlder);
    case NoneFound:
        return RoomWords::tr("No room answers. If one is open, type the address that the board shows.");
    case Unreachable: break;
    }
    return RoomWords::tr(
        "The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the "
        "board, a hotspot, the school's server, or backup files.");
}

QString ownChangesText() {
    return RoomWords::tr(
        "This device has changes to classes that the room does not take from it. To bring them "
        "over, merge its backup on a teacher's device.");
}

} // namespace numberyard::sync
