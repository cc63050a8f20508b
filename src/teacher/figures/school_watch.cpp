#include "teacher/figures/school_watch.h"

#include "room/room_model.h"

namespace numberyard::teacher {

SchoolWatch::SchoolWatch(const TeacherContext& context) : m_context(context) {
    connect(&context.school(), &School::changed, this, &SchoolWatch::read);
    connect(&context.records(), &Records::playChanged, this, [this](const QStringList& subjects) {
        m_anyonePlayed = m_anyonePlayed || subjects.isEmpty();
        m_played.unite({subjects.cbegin(), subjects.cend()});
        read();
    });
    context.whenFetched(this, [this] {
        if (m_ready)
            return;
        read();
        emit changed();
    });
}

void SchoolWatch::start() {
    if (!std::exchange(m_started, true))
        read();
}

std::vector<const Ledger*> SchoolWatch::ledgersOf(const QList<Pupil>& pupils) const {
    std::vector<const Ledger*> ledgers;
    for (const Pupil& pupil : pupils) {
        if (const auto found = m_ledgers.constFind(pupil.ids); found != m_ledgers.cend())
            ledgers.push_back(&*found);
    }
    return ledgers;
}

void SchoolWatch::read() {
    if (!m_started || m_reading)
        return;
    QList<QStringList> wanted;
    m_ready = true;
    for (const SchoolClass& each : m_context.school().classes()) {
        for (const Pupil& pupil : each.id.isEmpty() ? QList<Pupil>() : m_context.school().pupilsOf(each.id)) {
            if (m_context.room.lacksFigures({pupil})) {
                m_ready = false;
                continue;
            }
            const bool known = m_ledgers.contains(pupil.ids);
            m_ready = m_ready && known;
            if (!known || m_anyonePlayed ||
                std::ranges::any_of(pupil.ids, [this](const QString& id) { return m_played.contains(id); }))
                wanted << pupil.ids;
        }
    }
    m_played.clear();
    m_anyonePlayed = false;
    if (wanted.isEmpty())
        return;
    m_reading = true;
    m_context.records().ledgers(wanted, this, [this, wanted](const std::optional<QList<Ledger>>& ledgers) {
        m_reading = false;
        m_failed = !ledgers;
        for (qsizetype place = 0; ledgers && place < wanted.size(); ++place)
            m_ledgers[wanted[place]] = ledgers->at(place);
        if (ledgers)
            read();
        emit changed();
    });
}

} // namespace numberyard::teacher
