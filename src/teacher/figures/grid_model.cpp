#include "teacher/figures/grid_model.h"

#include "school/words/learning_words.h"
#include "school/words/question_words.h"
#include "teacher/figures/cells.h"
#include "teacher/figures/period.h"
#include "teacher/figures/report_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

bool isFluent(const Cell& cell) {
    return cell.number == static_cast<int>(Standing::Fluent);
}

// "7 × 8", and not "7 × 8 = ?". It never breaks.
QString sumTitle(const Question& fact) {
    QString text = askedText(fact);
    if (text.endsWith(" = ?"_L1))
        text.chop(4);
    return u'\u2066' + (promptText(fact).isEmpty() ? text.replace(u' ', u'\u00a0') : text) + u'\u2069';
}

} // namespace

GridModel::GridModel(const TeacherContext& context, ClassWatch& watch, const FollowUps& followUps)
    : PageModel(context), m_watch(watch), m_followUps(followUps) {
    connect(&watch, &ClassWatch::changed, this, &GridModel::refreshSoon);
}

QString GridModel::lineName() const {
    return m_line ? strandName(*m_line) : Words::tr("What they are working on");
}

QString GridModel::topic() const {
    return m_topic ? topicName(*m_topic) : QString();
}

QString GridModel::codes() const {
    return m_topic ? codesOf(*m_topic, context().curriculum()).join(u", "_s) : QString();
}

QList<Card> GridModel::followUps() const {
    const QList<Cell> cells = m_topic ? m_followUps.cellsFor(need()) : QList<Cell>();
    QList<Card> cards;
    for (qsizetype place = 0; place < cells.size(); ++place) {
        if (!cells[place].isEmpty())
            cards << Card{FollowUps::columns().at(place).key, cells[place].text, cells[place].icon};
    }
    return cards;
}

QList<Card> GridModel::factLegend() {
    return {legendFor(Standing::Wrong), legendFor(Standing::Slow), legendFor(Standing::Fluent),
            legendFor(Standing::Untried)};
}

QList<Card> GridModel::legend() {
    const auto plain = static_cast<qreal>(Tone::Plain);
    return factLegend()
           << Card{{},
                   Words::tr("Mastered"),
                   u"star"_s,
                   false,
                   Words::tr(
                       "It now has a long run of right answers, or nine in ten of its facts are known."),
                   plain}
           << legendFor(Standing::Begun)
           << Card{{}, Words::tr("9/12 is facts fluent"), {}, false, measureMeaning(Measure::Fluent), plain};
}

void GridModel::chooseLine() {
    QList<Card> cards{{u"current"_s, Words::tr("What they are working on"), {}, !m_line}};
    for (const std::string_view name : namesOf(Strand{})) {
        const Strand line = fromName<Strand>(name).value_or(Strand{});
        cards << Card{snapshot::textOf(line), strandName(line), {}, m_line == line};
    }
    context().dialog.askOne(Words::tr("Topics"), cards, [this](const QString& key) {
        m_line = fromName<Strand>(key.toStdString());
        table()->place().scrolled.setX(0);
        refresh();
    });
}

void GridModel::exportTable() {
    context().exportTable(m_topic ? topic() : lineName(), m_watch.about(),
                          {context().today(), context().today()}, *table());
}

bool GridModel::back() {
    if (!std::exchange(m_topic, std::nullopt))
        return false;
    table()->place() = m_above;
    refresh();
    return true;
}

void GridModel::fill() {
    QList<Column> columns;
    if (m_topic) {
        const std::vector<Question>& items = itemsOf(*m_topic);
        for (const Question& item : items)
            columns << Column{
                .key = QString::fromStdString(item.item()),
                .title = item.isFact() ? sumTitle(item)
                                       : Words::tr("Like %1").arg(u'\u2068' + solvedText(item) + u'\u2069'),
                .kind = Column::Kind::Heat,
                .meaning = item.isFact()
                               ? QString()
                               : (Words::tr("Questions of this kind.") + u' ' + promptText(item)).trimmed()};
        table()->show(gridOf(columns, [&](const Mastery& mastery, int place) {
            return standingCell(mastery.standingOf(items[place]));
        }));
        return;
    }
    const std::vector<TopicId> topics = topicsShown();
    const Curriculum curriculum = context().curriculum();
    for (const TopicId topic : topics)
        columns << Column{.key = snapshot::textOf(topic),
                          .title = topicName(topic),
                          .kind = Column::Kind::Heat,
                          .meaning = factsOf(topic).empty()
                                         ? QString()
                                         : Words::tr("The figure is how many of its facts are fluent."),
                          .note = codesOf(topic, curriculum).value(0).replace(u'-', u'\u2011'),
                          .opens = !itemsOf(topic).empty()};
    table()->show(gridOf(
        columns, [&](const Mastery& mastery, int place) { return topicCell(mastery, topics[place]); }));
}

// Those that the most pupils have played lately, in the order that they are taught.
std::vector<TopicId> GridModel::topicsShown() const {
    constexpr std::size_t most = 12;
    if (m_line)
        return stationsOf(*m_line);
    std::optional<int> last;
    for (const Observed& each : m_watch.observed())
        last = std::max(last, each.ledger.lastDay());
    const Dates lately{std::min(last.value_or(0), context().today()) - Period::fourWeeks};
    std::map<TopicId, int> players;
    for (const int place : m_watch.members()) {
        QSet<TopicId> played;
        for (const Ledger::Entry& entry : m_watch.observed()[place].ledger.entriesOf(lately))
            played << entry.topic;
        for (const TopicId topic : std::as_const(played))
            ++players[topic];
    }
    std::vector<TopicId> topics = allTopics();
    std::erase_if(topics, [&](TopicId topic) { return !players.contains(topic); });
    std::vector<TopicId> commonest = topics;
    std::ranges::stable_sort(commonest, std::greater{}, [&](TopicId topic) { return players[topic]; });
    commonest.resize(std::min(most, commonest.size()));
    std::erase_if(topics, [&](TopicId topic) { return std::ranges::count(commonest, topic) == 0; });
    return topics.empty() ? stationsOf(Strand::Counting) : topics;
}

Table GridModel::gridOf(const QList<Column>& columns,
                        const std::function<Cell(const Mastery&, int)>& cellOf) const {
    const QString fluent = standingName(Standing::Fluent);
    Table grid{.columns = QList<Column>{{u"name"_s, Words::tr("Name")},
                                        {u"total"_s, fluent, Column::Kind::Number,
                                         Words::tr("How many in this row are fluent.")}} +
                          columns,
               .whenEmpty = m_watch.excuse()};
    QList<int> totals(columns.size());
    for (const int member : m_watch.members()) {
        const Pupil& pupil = m_watch.pupils()[member];
        QList<Cell> cells;
        for (int place = 0; place < columns.size(); ++place)
            totals[place] +=
                isFluent(cells.emplace_back(cellOf(m_watch.observed()[member].mastery, place))) ? 1 : 0;
        grid.rows << Row{
            pupil.id,
            QList{nameCell(pupil), countCell(static_cast<double>(std::ranges::count_if(cells, isFluent)))} +
                cells};
    }
    if (grid.rows.isEmpty())
        return grid;
    grid.totals = {{Words::tr("Fluent, of %1").arg(grid.rows.size())}, {}};
    for (const int total : std::as_const(totals))
        grid.totals << Cell{numberText(total), total};
    return grid;
}

FollowUps::Need GridModel::need() const {
    FollowUps::Need need{m_topic.value_or(TopicId{})};
    for (const int place : m_watch.members()) {
        const Mastery& mastery = m_watch.observed()[place].mastery;
        const Standing standing = mastery.standingOf(need.topic);
        if (mastery.of(need.topic).tries > 0 && standing != Standing::Fluent)
            need.pupils << m_watch.pupils()[place];
    }
    return need;
}

void GridModel::open(const QString& row, const QString& column) {
    const std::optional<TopicId> topic = m_topic ? std::nullopt : fromName<TopicId>(column.toStdString());
    const Column shown = table()->shown().columns.value(table()->placeOfColumn(column));
    if (row.isEmpty()) {
        m_topic = topic;
        m_above = table()->place();
        table()->place().scrolled.setX(0);
        refresh();
    } else if (shown.kind != Column::Kind::Heat) {
        context().navigation.openPupil(row);
    } else {
        context().navigation.openPupil(row,
                                       AnswerQuery{.title = shown.title,
                                                   .topic = topic,
                                                   .item = topic ? std::string() : column.toStdString()});
    }
}

} // namespace numberyard::teacher
