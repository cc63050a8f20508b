#include "teacher/figures/today_model.h"

#include "gamekit/pupil_cards.h"
#include "school/words/learning_words.h"
#include "teacher/figures/cells.h"
#include "teacher/figures/period.h"
#include "teacher/figures/report_words.h"
#include "teacher/planning/duties.h"
#include "teacher/widgets/calendar.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

constexpr std::size_t mostSlips = 3;

// One named slip at several facts of a topic is one thing to reteach.
std::vector<SharedSlip> groupsAmong(const std::vector<SharedSlip>& slips) {
    std::vector<SharedSlip> groups;
    for (const SharedSlip& slip : slips) {
        const auto same = std::ranges::find_if(groups, [&slip](const SharedSlip& each) {
            return !slip.example.slip.empty() && each.example.slip == slip.example.slip &&
                   each.example.topic == slip.example.topic;
        });
        if (same == groups.end()) {
            groups.push_back(slip);
            continue;
        }
        std::vector<int> pupils;
        std::ranges::set_union(same->pupils, slip.pupils, std::back_inserter(pupils));
        same->pupils = pupils;
        same->times += slip.times;
    }
    groups.resize(std::min(groups.size(), mostSlips));
    return groups;
}

} // namespace

TodayModel::TodayModel(const TeacherContext& context, ClassWatch& watch, const FollowUps& followUps)
    : PageModel(context), m_watch(watch), m_followUps(followUps) {
    connect(&watch, &ClassWatch::changed, this, &TodayModel::refreshSoon);
}

QString TodayModel::date() const {
    return weekdayText(context().today()) + u' ' + dayText(context().today());
}

void TodayModel::exportTable() {
    context().exportTable(Words::tr("Today"), context().classroom.current().name,
                          {context().today(), context().today()}, *table());
}

void TodayModel::fill() {
    Table shown{
        .columns =
            QList<Column>{
                {.key = u"who"_s, .title = Words::tr("Who")},
                {u"why"_s, Words::tr("Why"), Column::Kind::Tag,
                 Words::tr("Stuck is days on one topic with little right. Slipping is missing what was "
                           "known. Guessing is many wrong answers with no time to think.")},
                {.key = u"what"_s, .title = Words::tr("What shows it")}} +
            FollowUps::columns(),
        .whenEmpty = m_watch.excuse()};
    m_leads.clear();
    if (context().classId().isEmpty() && !m_watch.pupils().isEmpty()) {
        shown.whenEmpty = Words::tr("These pupils have left. Their records are under Class.");
    } else if (std::ranges::any_of(m_watch.observed(),
                                   [](const Observed& each) { return !each.recent.empty(); })) {
        addFindings(shown);
        addSlips(shown);
        addFacts(shown);
    } else if (!m_watch.pupils().isEmpty()) {
        shown.whenEmpty =
            Words::tr("Nobody has played yet. Once they have, this page names the children who need you.");
    }
    table()->show(shown);
    sumUp();
}

void TodayModel::addFindings(Table& table) {
    std::vector<Finding> findings = m_watch.findings();
    // A child who has never played may only just have joined.
    std::ranges::stable_partition(findings, [this](const Finding& each) {
        return m_watch.observed()[each.pupil].ledger.lastDay().has_value();
    });
    table.rows << Row::heading(findings.empty()
                                   ? Words::tr("Nobody is stuck, slipping, guessing or missing practice")
                                   : Words::tr("Children who need you"));
    for (const Finding& finding : findings) {
        const Pupil& pupil = m_watch.pupils()[finding.pupil];
        const QString evidence = evidenceOf(finding, m_watch.observed()[finding.pupil].ledger);
        Lead lead{{.pupils = {pupil}, .fromTheStart = finding.kind != Finding::Kind::Slipping}};
        Cell what{evidence};
        if (finding.topic) {
            what = {.text = topicName(*finding.topic), .note = evidence};
            lead.need.topic = *finding.topic;
            lead.evidence = {.title = datesText(finding.dates), .dates = finding.dates};
        }
        if (lead.evidence && finding.kind == Finding::Kind::Stuck)
            lead.evidence = {.title = what.text, .topic = finding.topic};
        add(table, pupil.id,
            {nameCell(pupil), reasonCell(finding, m_watch.observed()[finding.pupil].ledger), what}, lead);
    }
}

void TodayModel::addSlips(Table& table) {
    const std::vector<SharedSlip> slips =
        groupsAmong(sharedSlipsIn(m_watch.observed(), context().today(), 4 * mostSlips));
    if (!slips.empty())
        table.rows << Row::heading(Words::tr("Groups that share a slip"));
    for (int place = 0; const SharedSlip& slip : slips) {
        const TopicId topic = slip.example.topic;
        add(table, u"slip-%1"_s.arg(place++),
            {{}, {.text = Words::tr("Same slip"), .tone = Tone::Accent}, slipCell(slip.example, slip.times)},
            {{topic, pupilsAt(slip.pupils), !topicOf(topic).facts},
             AnswerQuery{.title = topicName(topic), .topic = topic}});
    }
}

void TodayModel::addFacts(Table& table) {
    std::vector<Learner> learners;
    for (const Observed& each : m_watch.observed())
        learners.push_back({{}, each.mastery, each.ledger});
    // What a child has not met for a month is no longer today's lesson.
    const std::vector<Reteaching> facts = worthReteaching(learners, {context().today() - Period::fourWeeks});
    if (!facts.empty())
        table.rows << Row::heading(Words::tr("What to reteach"));
    for (int place = 0; const auto& [fact, pupils] : facts) {
        add(table, u"fact-%1"_s.arg(place++),
            {{},
             {.text = Words::tr("Wrong or slow"), .tone = Tone::Accent},
             {.text = itemName(fact), .note = codesOf(fact.topic(), context().curriculum()).join(u", "_s)}},
            {{fact.topic(), pupilsAt(pupils)}, AnswerQuery{.title = itemName(fact), .item = fact.item()}});
    }
}

void TodayModel::add(Table& table, const QString& key, QList<Cell> cells, const Lead& lead) {
    if (cells.first().isEmpty()) {
        QStringList names;
        for (const Pupil& pupil : lead.need.pupils)
            names << pupil.shortName;
        constexpr int mostNamed = 6;
        cells.first() = {names.size() <= mostNamed
                             ? names.join(u", "_s)
                             : Words::tr("%n pupil(s)", nullptr, static_cast<int>(names.size()))};
        cells.first().words = names.join(u", "_s);
    }
    m_leads[key] = lead;
    table.rows << Row{key, lead.evidence ? cells + m_followUps.cellsFor(lead.need) : cells};
}

QList<Pupil> TodayModel::pupilsAt(const std::vector<int>& places) const {
    QList<Pupil> pupils;
    for (const int place : places)
        pupils << m_watch.pupils()[place];
    return pupils;
}

void TodayModel::sumUp() {
    const int today = context().today();
    const Dates week{today - Period::week + 1, today};
    const SchoolClass schoolClass = context().classroom.current();
    Totals totals;
    Duties duties;
    int players = 0;
    // Each pupil counts once, as in the class's table.
    QList<double> accuracies;
    for (qsizetype place = 0; const Observed& each : m_watch.observed()) {
        totals += each.ledger.totalsOf(week);
        if (const std::optional<double> accuracy = accuracyCell(each.ledger.totalsOf(week)).number)
            accuracies << *accuracy / 100;
        players += each.ledger.daysPlayed(week) > 0 ? 1 : 0;
        duties +=
            dutiesOf(assignmentsOf(m_watch.pupils()[place++], schoolClass), each.ledger, {today, today});
    }
    const auto pupils = static_cast<int>(m_watch.pupils().size());
    const QString lately = Words::tr("last 7 days");
    m_tiles = {{.key = Words::tr("The pupils who gave at least one answer."),
                .text = Words::tr("Played, %1").arg(lately),
                .detail = Words::tr("%1 of %2").arg(players).arg(pupils)},
               tileOf(Measure::Minutes, numberText(totals.minutes() / std::max(1, players)),
                      Words::tr("for each who played")),
               tileOf(Measure::Accuracy,
                      accuracies.isEmpty() ? QString()
                                           : percentText(std::reduce(accuracies.cbegin(), accuracies.cend()) /
                                                         static_cast<double>(accuracies.size())),
                      lately),
               tileOf(Measure::Assignments, dutiesCell(duties).text, Words::tr("of those due today"))};
    if (pupils == 0)
        m_tiles.clear();
}

void TodayModel::open(const QString& row, const QString& column) {
    const Lead lead = m_leads.value(row);
    if (lead.need.pupils.isEmpty() || m_followUps.act(column, lead.need))
        return;
    if (row == lead.need.pupils.first().id) {
        context().navigation.openPupil(row, column == "who"_L1 ? std::nullopt : lead.evidence);
        return;
    }
    context().dialog.askOne(
        Words::tr("Whose answers?"), numberyard::cardsOf(lead.need.pupils),
        [this, lead](const QString& id) { context().navigation.openPupil(id, lead.evidence); });
}

} // namespace numberyard::teacher
