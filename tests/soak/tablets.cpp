#include "soak/tablets.h"

#include "room/live_model.h"

namespace numberyard::test {

void Tablets::serve(const QString& trolley) {
    for (m_trolley.connectToServer(trolley); m_trolley.state() != QLocalSocket::UnconnectedState;) {
        const bool ordered = m_trolley.canReadLine();
        if (ordered)
            obey(QString::fromUtf8(m_trolley.readLine()).trimmed().split(' '));
        QCoreApplication::processEvents(ordered ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Tablets::obey(const QStringList& order) {
    if (order[0] == "restart") {
        for (int place = 0; place < count; ++place) {
            noteRemoval(place);
            m_tablets.at(place).reset();
        }
        say("done");
        return;
    }
    const int place = order[1].toInt();
    Device& tablet = pickUp(place);
    noteRemoval(place);
    if (order[0] == "answer")
        answer(place);
    else if (order[0] == "leave")
        tablet.hangUp();
    else
        tablet.call(sync::Invitation::parse(order[2]).value_or(sync::Invitation{}));
    if (order[0] == "collect") {
        const sync::Member& member = *tablet.member;
        NUMBERYARD_UNTIL(member.state() == sync::Member::State::Removed ||
                         (member.exchange() && member.exchange()->isSettled()));
        noteRemoval(place);
        say("done");
    }
}

Device& Tablets::pickUp(int place) {
    std::unique_ptr<Device>& tablet = m_tablets.at(place);
    if (!tablet) {
        tablet = std::make_unique<Device>(Tablet::Setup{m_folders.filePath(QString::number(place))});
        tablet->records.keepUp();
    }
    return *tablet;
}

// In the room or away from it.
void Tablets::answer(int place) {
    Device& tablet = pickUp(place);
    const QList<Pupil> pupils = tablet.pupils();
    if (pupils.isEmpty())
        return;
    const QString pupil = m_random.anyOf(std::vector(pupils.begin(), pupils.end())).id;
    // First, so that the board never has an answer that the trolley cannot have heard of.
    say(QString("gave %1 %2").arg(place).arg(pupil));
    const Attempt attempt{
        TopicId::BondsOfTen, "7+?=10", "soak" + std::to_string(m_given++), false, false, 2000};
    tablet.of(pupil)->record("round", attempt);
    tablet.settle();
    if (tablet.member && tablet.member->isUp())
        tablet.member->say(
            {room::bodyOf(room::Report{pupil, "race", room::Stage::Playing, 1, 0, {attempt}})});
}

void Tablets::noteRemoval(int place) {
    const std::unique_ptr<Device>& tablet = m_tablets.at(place);
    if (tablet && tablet->member && tablet->member->state() == sync::Member::State::Removed)
        say(QString("removed %1").arg(place));
}

void Tablets::say(const QString& line) {
    m_trolley.write(line.toUtf8() + '\n');
    m_trolley.flush();
}

} // namespace numberyard::test
