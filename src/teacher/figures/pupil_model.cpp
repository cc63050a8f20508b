#include "teacher/figures/pupil_model.h"

#include "gamekit/journeys.h"
#include "gamekit/pupil_cards.h"
#include "room/room_model.h"
#include "school/print/report.h"
#include "school/records_words.h"
#include "school/words/learning_words.h"
#include "teacher/figures/period.h"
#include "teacher/figures/pupil_tables.h"
#include "teacher/figures/report_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

PupilModel::PupilModel(const TeacherContext& context, const ClassWatch& watch)
    : PageModel(context), m_watch(watch) {
    connect(&watch, &ClassWatch::changed, this, &PupilModel::changed);
    connect(&context.navigation, &Navigation::pupilOpened, this, &PupilModel::show);
    connect(&context.classroom, &Classroom::changed, this, &PupilModel::follow);
    const auto openWeek = [this](int monday) {
        openAnswers({.title = Words::tr("Week of %1").arg(dayText(monday)),
                     .dates = {monday, monday + Period::week - 1}});
    };
    connect(&m_chart, &ChartModel::opened, this, openWeek);
    connect(&m_minutes, &ChartModel::opened, this, openWeek);
    context.whenFetched(this, [this] {
        if (m_own && !m_history && !m_unread && isShown())
            readHistory();
    });
}

QString PupilModel::name() const {
    return isGuest() ? guestCard().text : nameCell(m_pupil).text;
}

QString PupilModel::picture() const {
    return isGuest() || m_pupil.id.isEmpty() ? guestCard().picture : pictureOf(m_pupil);
}

QString PupilModel::detail() const {
    if (isGuest())
        return Words::tr("Open a round to give it to the pupil who played it.");
    QStringList parts;
    if (const int place = m_watch.placeOf(m_pupil.id); place >= 0 && m_own) {
        const Kept<Journey> journey = journeyOf(*m_own);
        const Guide guide(*journey, m_watch.observed()[place].mastery,
                          offeredTo(context().classroom.current()));
        if (const std::optional<TopicId> station = guide.nextStation();
            station && (journey->placed || journey->at))
            parts << Words::tr("On the railway at: %1").arg(topicName(*station));
    }
    for (const GameDescriptor& game : context().games)
        parts << (m_own ? game.standing(*m_own) : QString());
    parts.removeAll(QString());
    for (const Group& group : context().classroom.current().groups) {
        if (m_pupil.groups.contains(group.id))
            parts << group.name;
    }
    return parts.join(u" · "_s);
}

QString PupilModel::finding() const {
    const Finding* found = m_watch.findingOf(m_pupil.id);
    if (!found)
        return {};
    QStringList parts{reasonCell(*found, m_watch.observed()[found->pupil].ledger).text,
                      evidenceOf(*found, m_watch.observed()[found->pupil].ledger)};
    if (found->topic)
        parts.insert(1, topicName(*found->topic));
    return parts.join(u" · "_s);
}

void PupilModel::setPart(Part part) {
    m_part = part;
    m_queries.clear();
    m_direct = false;
    table()->forget();
    refresh();
}

void PupilModel::chooseChart() {
    context().dialog.askOne(Words::tr("Chart"), chartChoices(m_charted), [this](const QString& key) {
        m_charted = static_cast<Measure>(key.toInt());
        refresh();
    });
}

void PupilModel::reassign() {
    QList<Card> cards = numberyard::cardsOf(context().pupils(), m_pupil.id);
    cards << guestCard();
    context().dialog.askOne(Words::tr("Who really played it?"), cards,
                            [this, round = m_queries.value(m_queries.size() - 1).query.round,
                             from = m_pupil.id](const QString& pupil) {
                                context().school().reassign(round, from, pupil);
                                setPart(Part::Rounds);
                            });
}

void PupilModel::exportTable() {
    const Ledger ledger = m_own->ledger();
    Dates dates = m_queries.isEmpty() ? Dates{} : m_queries.last().query.dates;
    if (dates == Dates{})
        dates = {ledger.entries.empty() ? context().today() : ledger.entries.front().day, context().today()};
    const QString part = m_part == Part::Rounds ? Words::tr("Rounds") : Words::tr("Topics");
    context().exportTable(m_queries.isEmpty() ? part : Words::tr("Answers"), name(), dates, *table());
}

void PupilModel::saveParentPage() {
    context().save(Words::tr("Page for a parent"), name(), u"pdf"_s, {m_pupil},
                   [size = context().paperSize()](const ClassRecords& records) {
                       return paper::parentPages(records, size);
                   });
}

bool PupilModel::back() {
    if (m_queries.isEmpty() || (m_direct && m_queries.size() == 1)) {
        context().navigation.openPupil({});
        return true;
    }
    table()->forget();
    table()->place() = m_queries.takeLast().above;
    refresh();
    return true;
}

void PupilModel::show(const std::optional<AnswerQuery>& query) {
    const QString id = context().navigation.pupil();
    if (m_own)
        m_own->disconnect(this);
    m_pupil = id == guestPupil ? theGuest() : context().school().pupil(id);
    m_own = m_pupil.id.isEmpty() ? nullptr : context().records().of(m_pupil.ids);
    m_history.reset();
    m_unread = false;
    m_part = isGuest() ? Part::Rounds : Part::Overview;
    m_direct = query.has_value();
    m_queries = query ? QList<Level>{{*query, {}}} : QList<Level>();
    table()->forget();
    ++m_readings;
    if (!m_own)
        return;
    connect(m_own.get(), &SubjectRecords::loaded, this, &PupilModel::readHistory);
    readHistory();
    refresh();
}

void PupilModel::follow() {
    // Or a change to their ids would open a page that has been left.
    if (context().navigation.pupil().isEmpty() || m_pupil.id.isEmpty() || isGuest())
        return;
    const Pupil now = context().school().pupil(m_pupil.id);
    if (now.id.isEmpty() || now.classId != context().classId())
        context().navigation.openPupil({});
    else if (now.ids != m_pupil.ids)
        context().navigation.openPupil(now.id);
    else
        m_pupil = now;
}

void PupilModel::readHistory() {
    refreshSoon();
    if (context().room.lacksAnswers({m_pupil})) {
        context().room.prepareFor({m_pupil}, true);
        return;
    }
    context().records().histories({m_pupil.ids}, this, [this, reading = ++m_readings](const auto& histories) {
        if (reading != m_readings)
            return;
        m_unread = !histories;
        if (histories)
            m_history = histories->first();
        if (m_part != Part::Overview || !m_queries.isEmpty())
            refresh();
    });
}

void PupilModel::fill() {
    if (!m_own)
        return;
    const History* history = m_history ? &*m_history : nullptr;
    const Table waiting{.whenEmpty = m_unread ? noticeOf(context().records().status())
                                              : Words::tr("Reading the records…")};
    if (!m_queries.isEmpty())
        table()->show(history ? answersTable(*history, m_queries.last().query) : waiting);
    else if (m_part == Part::Settings)
        table()->show(supportsTable(m_pupil.supports));
    else if (m_part == Part::Overview && m_own->hasBeenRead() && !context().room.lacksFigures({m_pupil}))
        fillOverview();
    else if (history && m_part == Part::Rounds)
        table()->show(roundsTable(*history, context()));
    else if (history && m_part == Part::Topics)
        table()->show(topicsTable({history->answers, history->mastery, history->ledger}, context()));
    else
        table()->show(waiting);
}

void PupilModel::fillOverview() {
    const int today = context().today();
    const Ledger ledger = m_own->ledger();
    const Dates lately{today - Period::fourWeeks + 1, today};
    const QString recently = Words::tr("last 4 weeks");
    const Ledger::Mark mark = ledger.markOn(Dates{}.until);
    QStringList scores;
    for (const Ledger::Score& score : ledger.scores) {
        if (score.isComplete())
            scores << (score.untimed ? Words::tr("%1 untimed").arg(score.right) : numberText(score.right));
    }
    constexpr int scoresShown = 4;
    m_tiles = {
        tileOf(Measure::Learnt, numberText(mark.topics)),
        tileOf(Measure::Fluent, numberText(mark.facts)),
        tileOf(Measure::Check, scores.mid(std::max<qsizetype>(0, scores.size() - scoresShown)).join(u", "_s),
               Words::tr("out of 25, oldest first")),
        tileOf(Measure::Minutes, countCell(std::round(ledger.totalsOf(lately).minutes())).text, recently),
        tileOf(Measure::Accuracy, accuracyCell(ledger.totalsOf(lately)).text, recently),
        tileOf(Measure::Speed, speedCell(ledger.factTotalsOf(lately)).text, recently)};
    const std::vector<Week> weeks = weeksOf(std::array{&ledger}, {today - Period::year + 1, today});
    chartWeeks(m_chart, m_charted, weeks);
    chartWeeks(m_minutes, Measure::Minutes, weeks);
    table()->show(heatmapOf(m_own->mastery()));
}

void PupilModel::open(const QString& row, const QString& column) {
    if (row.isEmpty() || isOfOneRound())
        return;
    if (!m_queries.isEmpty()) {
        openRound(row.section(u'/', 0, -2));
    } else if (m_part == Part::Rounds) {
        openRound(row);
    } else if (m_part == Part::Topics) {
        openTopic(row);
    } else if (m_part == Part::Settings) {
        Supports::fields(m_pupil.supports, [&](const char* name, bool on) {
            if (row == QLatin1StringView(name))
                context().school().setSupport(m_pupil.id, row, !on);
        });
    } else if (const std::optional<Question> fact = productOf(row.toInt(), column.toInt())) {
        openAnswers({.title = itemName(*fact), .item = fact->item()});
    }
}

void PupilModel::openAnswers(const AnswerQuery& query) {
    m_queries << Level{query, table()->place()};
    table()->forget();
    refresh();
}

void PupilModel::openRound(const QString& id) {
    for (const RoundSummary& round : m_history ? m_history->rounds : QList<RoundSummary>()) {
        if (round.id == id)
            openAnswers({.title = roundTitle(round, context()), .round = id});
    }
}

void PupilModel::openTopic(const QString& row) {
    const QString title = table()->shown().rows.value(table()->placeOfRow(row)).cells.value(0).text;
    if (const std::optional<TopicId> topic = fromName<TopicId>(row.toStdString()))
        openAnswers({.title = title, .topic = topic});
    else
        openAnswers({.title = title, .item = row.section(u'-', 1).toStdString()});
}

} // namespace numberyard::teacher
