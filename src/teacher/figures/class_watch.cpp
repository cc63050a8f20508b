#include "teacher/figures/class_watch.h"

#include "room/room_model.h"
#include "school/records_words.h"

namespace numberyard::teacher {

ClassWatch::ClassWatch(const TeacherContext& context) : m_context(context) {
    connect(&context.classroom, &Classroom::changed, this, &ClassWatch::follow);
    m_context.whenFetched(this, [this] {
        if (!m_ready)
            gather();
    });
    follow();
}

const std::vector<Finding>& ClassWatch::findings() const {
    return m_findings ? *m_findings : m_findings.emplace(findingsIn(m_observed, m_context.today()));
}

const Finding* ClassWatch::findingOf(const QString& pupil) const {
    const auto found = std::ranges::find(findings(), placeOf(pupil), &Finding::pupil);
    return found == findings().end() ? nullptr : &*found;
}

QString ClassWatch::excuse() const {
    if (m_ready)
        return m_pupils.isEmpty() ? Words::tr("There are no pupils here yet. Add them under Pupils.")
                                  : Words::tr("Nobody is in this group yet. Tick them under Pupils.");
    return std::ranges::all_of(m_records, &SubjectRecords::isReady) &&
                   !m_context.room.lacksFigures(m_context.pupils())
               ? noticeOf(m_context.records().status())
               : Words::tr("Reading the records…");
}

int ClassWatch::placeOf(const QString& pupil) const {
    const auto found = std::ranges::find(m_pupils, pupil, &Pupil::id);
    return found == m_pupils.end() ? -1 : static_cast<int>(found - m_pupils.begin());
}

QList<int> ClassWatch::members() const {
    const QString id = group().id;
    QList<int> places;
    for (int place = 0; place < m_pupils.size(); ++place) {
        if (id.isEmpty() || m_pupils[place].groups.contains(id))
            places << place;
    }
    return places;
}

QString ClassWatch::groupName() const {
    if (m_context.classroom.current().groups.isEmpty())
        return {};
    return group().id.isEmpty() ? Words::tr("Whole class") : group().name;
}

QString ClassWatch::about() const {
    return (m_context.classroom.current().name + u' ' + group().name).trimmed();
}

void ClassWatch::setGroup(const QString& id) {
    m_group = id;
    emit changed();
}

void ClassWatch::chooseGroup() {
    QList<Card> cards{{{}, Words::tr("Whole class"), {}, group().id.isEmpty()}};
    for (const Group& each : m_context.classroom.current().groups)
        cards << Card{each.id, each.name, {}, each.id == m_group};
    m_context.dialog.askOne(Words::tr("Group"), cards, [this](const QString& id) { setGroup(id); });
}

void ClassWatch::follow() {
    QList<SharedRecords> wanted;
    for (const Pupil& pupil : m_context.pupils())
        wanted << m_context.records().of(pupil.ids);
    if (wanted != m_records) {
        for (const SharedRecords& each : std::as_const(m_records))
            each->disconnect(this);
        m_records = wanted;
        for (const SharedRecords& each : std::as_const(m_records)) {
            m_stale << each.get();
            connect(each.get(), &SubjectRecords::loaded, this, [this, loaded = each.get()] {
                m_stale << loaded;
                if (std::ranges::all_of(m_records, &SubjectRecords::isReady))
                    gather();
            });
        }
    }
    gather();
}

void ClassWatch::gather() {
    m_ready = std::ranges::all_of(m_records, &SubjectRecords::hasBeenRead) &&
              !m_context.room.lacksFigures(m_context.pupils());
    m_pupils = m_ready ? m_context.pupils() : QList<Pupil>();
    m_findings.reset();
    const bool afresh = std::ssize(m_observed) != m_pupils.size();
    m_observed.resize(m_pupils.size());
    for (qsizetype place = 0; place < m_pupils.size(); ++place) {
        if (const SubjectRecords& records = *m_records[place]; m_stale.remove(&records) || afresh)
            m_observed[place] = {records.ledger(), records.mastery(), records.recentAnswers()};
    }
    emit changed();
}

Group ClassWatch::group() const {
    const QList<Group> groups = m_context.classroom.current().groups;
    const auto found = std::ranges::find(groups, m_group, &Group::id);
    return found == groups.end() ? Group{} : *found;
}

} // namespace numberyard::teacher
