#include "teacher/report_model.h"

#include "gamekit/pupil_cards.h"
#include "school/print/report.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"
#include "teacher/report_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

ReportModel::ReportModel(const TeacherContext& context) : m_context(context) {
    for (const GameDescriptor& game : context.games)
        m_pages += gridPagesOf(game.name(), game.topics);
    connect(&context.classroom, &Classroom::changed, this, &ReportModel::follow);
    connect(&context.records(), &Records::playChanged, this, [this](const QStringList& subjects) {
        const auto isOurs = [this](const QString& id) {
            return m_context.school().pupil(id).classId == m_context.classId();
        };
        if (subjects.isEmpty() || std::ranges::any_of(subjects, isOurs))
            read();
    });
    read();
}

// A new name or support takes no reading.
void ReportModel::follow() {
    const QList<Pupil> pupils = m_context.pupils();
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
    m_context.school().readRecords(
        {}, m_context.pupils(), this, [this](const std::optional<ClassRecords>& records) {
            // With none, it shows no pupils rather than pupils who have done nothing.
            const ClassRecords found = records.value_or(ClassRecords{});
            if (!m_stale) {
                m_reading = false;
                show(found);
                return;
            }
            // While a class is playing, every reading is stale before it ends. A long one rests before the
            // next.
            if (std::ranges::equal(m_context.pupils(), found.pupils, {}, &Pupil::ids, &Pupil::ids))
                show(found);
            std::size_t answers = 0;
            for (const Learner& learner : found.learners)
                answers += learner.history.size();
            const auto again = [this] {
                m_reading = false;
                read();
            };
            constexpr std::size_t quickToRead = 5000;
            answers < quickToRead ? again() : QTimer::singleShot(static_cast<int>(answers / 10), this, again);
        });
}

QString ReportModel::codes() const {
    QStringList codes;
    for (const GridRow& row : m_pages[m_page].rows)
        codes += codesText(row.topic).split(u", "_s, Qt::SkipEmptyParts);
    codes.removeDuplicates();
    return codes.join(u", "_s);
}

QList<Card> ReportModel::pupils() const {
    return numberyard::cardsOf(m_records.pupils);
}

QList<Card> ReportModel::rows() const {
    QList<Card> cards;
    for (const GridRow& row : m_pages[m_page].rows) {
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
        cards << Card{.text = itemName(each.fact),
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
    constexpr int factsAdvised = 3;
    m_records = records;
    const std::vector<Question> facts = allItems();
    m_reteach = toReteach(m_records.learners, facts, factsAdvised);
    m_slips = commonestSlips(m_records.learners, facts, factsAdvised);

    QList<std::tuple<int, int, int>> needs;
    for (const GridPage& page : std::as_const(m_pages))
        needs.emplace_back(count(page, Standing::Wrong), count(page, Standing::Slow),
                           count(page, Standing::Fluent));
    if (m_turnedFor != m_context.classId())
        m_page = std::ranges::max_element(needs) - needs.begin();
    emit changed();
}

void ReportModel::turn(int by) {
    m_turnedFor = m_context.classId();
    m_page = (m_page + by + m_pages.size()) % m_pages.size();
    emit changed();
}

void ReportModel::chooseTopic() {
    QList<Card> cards;
    for (const GridPage& page : std::as_const(m_pages))
        cards << Card{QString::number(cards.size()), page.name, {}, cards.size() == m_page};
    m_context.dialog.askOne(Words::tr("Topic"), Look::Names, cards,
                            [this](const QString& key) { turn(key.toInt() - static_cast<int>(m_page)); });
}

void ReportModel::saveSpreadsheet() {
    m_context.save(Words::tr("Spreadsheet"), m_context.classroom.current().name, u"csv"_s, m_context.pupils(),
                   [](const ClassRecords& records) {
                       return inOneStep([records] { return paper::classCsv(records); });
                   });
}

void ReportModel::saveParentPages() {
    m_context.save(Words::tr("Pages for parents"), m_context.classroom.current().name, u"pdf"_s,
                   m_context.pupils(), [size = m_context.paperSize()](const ClassRecords& records) {
                       return paper::parentPages(records, size);
                   });
}

int ReportModel::count(const GridPage& page, Standing standing) const {
    int cells = 0;
    for (const GridRow& row : page.rows) {
        for (const Learner& learner : m_records.learners)
            cells += row.standingOf(learner.mastery) == standing ? 1 : 0;
    }
    return cells;
}

} // namespace numberyard::teacher
