#include "teacher/report_model.h"

#include "paper/report.h"
#include "school/learning_words.h"
#include "session/pupil_cards.h"
#include "teacher/report_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

ReportModel::ReportModel(const Desk& desk) : m_desk(desk) {
    for (const GameDescriptor& game : desk.games)
        m_topics += topicsOf(game.name(), game.skills);
    connect(&desk.classroom, &Classroom::changed, this, &ReportModel::follow);
    connect(&desk.records(), &Records::playChanged, this, [this](const QStringList& subjects) {
        const auto isOurs = [this](const QString& id) {
            return m_desk.school().pupil(id).classId == m_desk.classId();
        };
        if (subjects.isEmpty() || std::ranges::any_of(subjects, isOurs))
            read();
    });
    read();
}

// A new name or support takes no reading.
void ReportModel::follow() {
    const QList<Pupil> pupils = m_desk.pupils();
    if (m_reading || !std::ranges::equal(pupils, m_records.pupils, {}, &Pupil::ids, &Pupil::ids)) {
        read();
        return;
    }
    m_records.pupils = pupils;
    emit changed();
}

void ReportModel::read() {
    m_stale = std::exchange(m_reading, true);
    if (m_stale)
        return;
    m_desk.school().readRecords({}, m_desk.pupils(), this,
                                [this](const std::optional<ClassRecords>& records) {
                                    m_reading = false;
                                    // With none, it shows no pupils rather than pupils who have done nothing.
                                    m_stale ? read() : show(records.value_or(ClassRecords{}));
                                });
}

QString ReportModel::codes() const {
    QStringList codes;
    for (const TopicRow& row : m_topics[m_topic].rows)
        codes += codesText(row.skill).split(u", "_s, Qt::SkipEmptyParts);
    codes.removeDuplicates();
    return codes.join(u", "_s);
}

QList<Card> ReportModel::pupils() const {
    return numberyard::cardsOf(m_records.pupils);
}

QList<Card> ReportModel::rows() const {
    QList<Card> cards;
    for (const TopicRow& row : m_topics[m_topic].rows) {
        Card card{{}, row.text()};
        QStringList words;
        for (qsizetype place = 0; const Learner& learner : m_records.learners) {
            const Standing standing = row.standingOf(learner.mastery);
            card.key += QString::number(static_cast<int>(standing));
            words << m_records.pupils[place++].shortName + u": "_s + standingName(standing);
        }
        card.detail = words.join(u", "_s);
        cards << card;
    }
    return cards;
}

QStringList ReportModel::standings() {
    using enum Standing;
    return {standingName(Untried), standingName(Wrong), standingName(Slow), standingName(Fluent)};
}

QList<Card> ReportModel::reteach() const {
    QList<Card> cards;
    for (const Reteaching& each : m_reteach)
        cards << Card{.text = solvedText(each.fact),
                      .detail = Words::tr("%n pupil(s)", nullptr, static_cast<int>(each.pupils.size()))};
    return cards;
}

QList<Card> ReportModel::slips() const {
    QList<Card> cards;
    for (const Slip& slip : m_slips)
        cards << cardOf(slip);
    return cards;
}

QList<Card> ReportModel::pupilsToReteach(int fact) const {
    QList<Pupil> pupils;
    if (fact >= 0 && fact < std::ssize(m_reteach)) {
        for (const int place : m_reteach[fact].pupils)
            pupils << m_records.pupils[place];
    }
    return numberyard::cardsOf(pupils);
}

void ReportModel::show(const ClassRecords& records) {
    constexpr int factsListed = 3;
    m_records = records;
    const std::vector<Fact> facts = allFacts();
    m_reteach = toReteach(m_records.learners, facts, factsListed);
    m_slips = commonestSlips(m_records.learners, facts, factsListed);

    QList<std::tuple<int, int, int>> needs;
    for (const Topic& topic : std::as_const(m_topics))
        needs.emplace_back(count(topic, Standing::Wrong), count(topic, Standing::Slow),
                           count(topic, Standing::Fluent));
    if (m_turnedFor != m_desk.classId())
        m_topic = std::ranges::max_element(needs) - needs.begin();
    emit changed();
}

void ReportModel::turn(int by) {
    m_turnedFor = m_desk.classId();
    m_topic = (m_topic + by + m_topics.size()) % m_topics.size();
    emit changed();
}

void ReportModel::chooseTopic() {
    QList<Card> cards;
    for (const Topic& topic : std::as_const(m_topics))
        cards << Card{QString::number(cards.size()), topic.name, {}, cards.size() == m_topic};
    m_desk.dialog.askOne(Words::tr("Topic"), Look::Names, cards,
                         [this](const QString& key) { turn(key.toInt() - static_cast<int>(m_topic)); });
}

void ReportModel::saveSpreadsheet() {
    m_desk.save(Words::tr("Spreadsheet"), m_desk.classroom.current().name, u"csv"_s, m_desk.pupils(),
                [](const ClassRecords& records) { return paper::classCsv(records); });
}

void ReportModel::saveParentPages() {
    m_desk.save(Words::tr("Pages for parents"), m_desk.classroom.current().name, u"pdf"_s, m_desk.pupils(),
                [size = m_desk.paperSize()](const ClassRecords& records) {
                    return paper::parentPages(records, size);
                });
}

int ReportModel::count(const Topic& topic, Standing standing) const {
    int cells = 0;
    for (const TopicRow& row : topic.rows) {
        for (const Learner& learner : m_records.learners)
            cells += row.standingOf(learner.mastery) == standing ? 1 : 0;
    }
    return cells;
}

} // namespace numberyard::teacher
