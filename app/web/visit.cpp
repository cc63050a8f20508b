#include "app/web/visit.h"

#include "platform/host/page/page.h"

#include <QJsonArray>

namespace numberyard::web {

Visit::Visit(ShellModel& shell, Policy::Visitor visitor)
    : QObject(&shell), m_shell(shell), m_staff(visitor == Policy::Visitor::Staff) {
    connect(shell.room(), &room::RoomModel::changed, this, &Visit::follow, Qt::QueuedConnection);
    connect(shell.signIn(), &SignInModel::anotherWanted, this, [] { page::call("offerToLeave"); });
    connect(&shell, &ShellModel::screenChanged, this, &Visit::followDesk, Qt::QueuedConnection);
}

void Visit::follow() {
    using enum sync::Member::State;
    sync::Member* member = m_shell.room()->member();
    if (!member)
        return;
    if (std::exchange(m_member, member) != member)
        connect(member, &sync::Member::caughtUp, this, [this, member] { m_caughtUp = member->exchange(); });
    const sync::Member::State state = member->state();
    const sync::Exchange* exchange = member->exchange();
    const bool sent = exchange && exchange->isDrained();
    page::call("setUnsent", {m_staff && m_begun && !sent});
    if (state == SpentInvitation || state == Removed || state == WrongHub)
        page::call("endVisit", {true});
    else if (m_leaving && sent)
        page::call("endVisit", {false});
    else if (!m_begun && exchange && exchange == m_caughtUp && (m_staff || exchange->isSettled()))
        begin(*member);
    else if (!m_begun || m_leaving)
        page::call("awaitVisit", {state != Calling && state != Joined});
}

void Visit::begin(const sync::Member& member) {
    m_begun = true;
    m_staff ? m_shell.openTeacher() : m_shell.signIn()->keepTo(member.membership().grant.pupil);
    page::call("beginVisit");
}

// The live view leads back to the desk. Any other way out of that is a way out altogether, once all is sent.
void Visit::followDesk() {
    if (!m_staff || !m_begun || m_leaving || m_shell.teacher()) {
        m_wasLive = false;
        return;
    }
    const bool wasLive = std::exchange(m_wasLive, m_shell.room()->live() != nullptr);
    if (m_wasLive)
        return;
    if (wasLive) {
        m_shell.openTeacher();
        return;
    }
    m_leaving = true;
    page::call("leaveVisit");
    // Behind whatever the desk has just written.
    m_shell.classroom().school().records().ask(
        this, [](Database&) { return true; }, [this](bool) { follow(); });
}

} // namespace numberyard::web
