#include "teacher/figures/pupil_tables.h"

#include "school/words/learning_words.h"
#include "teacher/figures/cells.h"
#include "teacher/figures/report_words.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

QDateTime momentOf(Time time) {
    return QDateTime::fromSecsSinceEpoch(time / oneSecond);
}

Cell momentCell(Time time) {
    const QDateTime moment = momentOf(time);
    const int day = dayOfDate(moment.date());
    return {.text = datesText({day, day}) + moment.toString(u" HH:mm"_s),
            .number = static_cast<double>(moment.toSecsSinceEpoch()),
            .words = moment.toString(u"yyyy-MM-dd HH:mm:ss"_s)};
}

QString gameNameOf(const RoundSummary& round, const TeacherContext& context) {
    const GameDescriptor* game = gameCalled(round.game, context.games);
    if (round.settings.contains(rounds::outOf))
        return measureName(Measure::Check);
    return game ? game->name() : round.game;
}

Cell verdictCell(const Attempt& attempt) {
    if (!attempt.right)
        return {.text = Words::tr("Wrong"), .tone = Tone::Poor, .icon = u"cross"_s};
    return attempt.helped ? Cell{.text = Words::tr("With help"), .tone = Tone::Fair, .icon = u"bulb"_s}
                          : Cell{.text = Words::tr("Right"), .tone = Tone::Good, .icon = u"check"_s};
}

Row topicRow(const Learner& learner, TopicId topic, const TeacherContext& context) {
    const Totals totals = learner.ledger.totalsOf({}, topic);
    std::optional<int> last;
    for (const Ledger::Entry& entry : learner.ledger.entries) {
        if (entry.topic == topic)
            last = entry.day;
    }
    Cell standing = topicCell(learner.mastery, topic);
    const QString fluent = std::exchange(standing.text, standing.words);
    return {snapshot::textOf(topic),
            {{.text = topicName(topic), .note = codesOf(topic, context.curriculum()).join(u", "_s)},
             standing,
             {fluent},
             countCell(totals.answers),
             accuracyCell(totals),
             dayCell(last, context.today())}};
}

} // namespace

std::optional<Question> productOf(int first, int second) {
    static const auto products = [] {
        std::map<std::pair<int, int>, Question> all;
        for (const Question& fact : factsOf(TopicId::TimesTables))
            all.emplace(std::pair(fact.numbers().at(0), fact.numbers().at(1)), fact);
        return all;
    }();
    for (const auto& factors : {std::pair(first, second), std::pair(second, first)}) {
        if (const auto found = products.find(factors); found != products.end())
            return found->second;
    }
    return std::nullopt;
}

Table heatmapOf(const Mastery& mastery) {
    Table heatmap{
        .columns = {{.key = u"times"_s, .title = u"×"_s, .kind = Column::Kind::Heat, .opens = true}}};
    for (int first = 1; first <= lastTable; ++first) {
        const QString factor = QString::number(first);
        heatmap.columns << Column{.key = factor, .title = factor, .kind = Column::Kind::Heat, .opens = true};
        Row& row = heatmap.rows.emplace_back(Row{factor, {{factor}}});
        for (int second = 1; second <= lastTable; ++second) {
            const std::optional<Question> fact = productOf(first, second);
            row.cells << (fact ? standingCell(mastery.standingOf(*fact)) : Cell{});
        }
    }
    return heatmap;
}

Table topicsTable(const Learner& learner, const TeacherContext& context) {
    constexpr std::size_t mostListed = 3;
    Table table{.columns = {{u"topic"_s, Words::tr("Topic")},
                            {u"standing"_s, Words::tr("Lately"), Column::Kind::Tag},
                            columnOf(Measure::Fluent),
                            columnOf(Measure::Answers),
                            columnOf(Measure::Accuracy),
                            columnOf(Measure::LastPlayed)},
                .whenEmpty = Words::tr("This pupil has not played yet.")};
    const std::vector<Question> items = allItems();
    QList<Row> rows;
    const auto endSection = [&](const QString& heading) {
        if (!rows.isEmpty())
            table.rows << Row::heading(heading) << std::exchange(rows, {});
    };
    for (const Reteaching& weak : worthReteaching({&learner, 1}, {})) {
        Cell standing = standingCell(learner.mastery.standingOf(weak.fact));
        standing.text = standing.words;
        rows << Row{u"item-"_s + QString::fromStdString(weak.fact.item()), {{itemName(weak.fact)}, standing}};
    }
    endSection(Words::tr("To work on"));
    for (const Slip& slip : commonestSlips({&learner, 1}, items, mostListed))
        rows << Row{u"slip%1-"_s.arg(rows.size()) + QString::fromStdString(slip.example.ratedAs()),
                    {slipCell(slip.example, slip.times)}};
    endSection(Words::tr("Commonest slips"));
    for (const std::string_view name : namesOf(Strand{})) {
        const Strand line = fromName<Strand>(name).value_or(Strand{});
        for (const TopicId topic : stationsOf(line)) {
            if (learner.mastery.of(topic).tries > 0)
                rows << topicRow(learner, topic, context);
        }
        endSection(strandName(line));
    }
    return table;
}

QString roundTitle(const RoundSummary& round, const TeacherContext& context) {
    return u"%1, %2"_s.arg(gameNameOf(round, context), momentCell(round.began).text);
}

Table roundsTable(const History& history, const TeacherContext& context) {
    QList<Totals> totals(history.rounds.size());
    QList<std::map<TopicId, int>> topics(history.rounds.size());
    QList<std::vector<Attempt>> attempts(history.rounds.size());
    for (std::size_t place = 0; place < history.answers.size(); ++place) {
        attempts[history.occasions[place].round].push_back(history.answers[place].attempt);
        totals[history.occasions[place].round].add(history.answers[place].attempt);
        ++topics[history.occasions[place].round][history.answers[place].attempt.topic];
    }
    Table table{.columns = {{u"when"_s, Words::tr("When"), Column::Kind::Label},
                            {u"game"_s, Words::tr("Game")},
                            {u"topic"_s, Words::tr("Main topic")},
                            {u"right"_s, Words::tr("Right"), Column::Kind::Number},
                            columnOf(Measure::Answers),
                            columnOf(Measure::Minutes)},
                .whenEmpty = Words::tr("This pupil has not played yet.")};
    for (qsizetype place = history.rounds.size() - 1; place >= 0; --place) {
        const RoundSummary& round = history.rounds[place];
        if (round.answers == 0)
            continue;
        const TopicId main =
            std::ranges::max_element(topics[place], {}, [](const auto& each) { return each.second; })->first;
        const GameDescriptor* game = gameCalled(round.game, context.games);
        const QString outcome = game ? game->outcome(round.settings, attempts[place]) : QString();
        table.rows << Row{round.id,
                          {momentCell(round.began),
                           {.text = gameNameOf(round, context),
                            .icon = round.settings.contains(rounds::assignment) ? u"lesson"_s : QString()},
                           {outcome.isEmpty() ? topicName(main) : outcome},
                           countCell(round.right),
                           countCell(round.answers),
                           countCell(totals[place].minutes(), 1)}};
    }
    return table;
}

Table answersTable(const History& history, const AnswerQuery& query) {
    Table table{.columns = {{u"asked"_s, Words::tr("Question")},
                            {u"given"_s, Words::tr("Answer given")},
                            {u"verdict"_s, Words::tr("Result"), Column::Kind::Tag},
                            {.key = u"time"_s,
                             .title = Words::tr("Time"),
                             .kind = Column::Kind::Number,
                             .unit = Words::tr("seconds")},
                            {u"topic"_s, Words::tr("Topic")},
                            {u"when"_s, Words::tr("When"), Column::Kind::Label}},
                .whenEmpty = Words::tr("There are no answers here.")};
    for (std::size_t place = 0; place < history.answers.size(); ++place) {
        const Attempt& attempt = history.answers[place].attempt;
        const auto [date, round] = history.occasions[place];
        const QString& id = history.rounds[round].id;
        if ((!query.round.isEmpty() && query.round != id) || (query.topic && query.topic != attempt.topic) ||
            (!query.item.empty() && query.item != attempt.ratedAs()) ||
            (query.dates != Dates{} && !query.dates.has(dayOfDate(momentOf(date).date()))))
            continue;
        const double seconds = static_cast<double>(attempt.time) / 1000;
        table.rows << Row{
            u"%1/%2"_s.arg(id).arg(place),
            {{.text = askedIn(attempt), .note = correctionOf(attempt)},
             {.text = givenIn(attempt), .note = attempt.slip.empty() ? QString() : slipName(attempt.slip)},
             verdictCell(attempt),
             attempt.time > 0 ? Cell{secondsText(seconds), seconds} : Cell{},
             {topicName(attempt.topic)},
             momentCell(date)}};
    }
    if (query.round.isEmpty())
        std::ranges::reverse(table.rows);
    return table;
}

Table supportsTable(const Supports& has) {
    Table table{.columns = {{u"support"_s, Words::tr("Support")}, {u"on"_s, {}, Column::Kind::Tag}}};
    const auto add = [&table](const QString& key, const QString& icon, bool on, const QString& name,
                              const QString& note) {
        table.rows << Row{key,
                          {{.text = name, .icon = icon, .note = note},
                           on ? Cell{.text = Words::tr("On"), .tone = Tone::Good, .icon = u"check"_s}
                              : Cell{.text = Words::tr("Off"), .tone = Tone::Quiet}}};
    };
    add(u"noClocks"_s, u"turtle"_s, has.noClocks, Words::tr("No clocks"),
        Words::tr("Rivals move only when this pupil answers"));
    add(u"calm"_s, u"calm"_s, has.calm, Words::tr("Calm mode"), Words::tr("No shakes, flashes or cracks"));
    add(u"largeText"_s, u"text-size"_s, has.largeText, Words::tr("Large text"),
        Words::tr("Words are a fifth larger"));
    add(u"highContrast"_s, u"contrast"_s, has.highContrast, Words::tr("High contrast"),
        Words::tr("Black type and outlines"));
    add(u"readAloud"_s, u"speak"_s, has.readAloud, Words::tr("Read aloud"),
        Words::tr("Questions and hints are spoken"));
    add(u"oneSwitch"_s, u"switch"_s, has.oneSwitch, Words::tr("One switch"),
        Words::tr("A ring moves over the keys, and a press chooses"));
    add(u"leftHanded"_s, u"left-hand"_s, has.leftHanded, Words::tr("Left-handed"),
        Words::tr("Keys move to the left side"));
    return table;
}

} // namespace numberyard::teacher
