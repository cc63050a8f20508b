#include "teacher/figures/progress_model.h"

#include "school/new_year.h"
#include "school/print/desk_paper.h"
#include "school/records_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

Cell checkCell(const Growth& growth, int decimals) {
    if (growth.check && growth.checked == growth.satCheck)
        return comparisonCell(Measure::Check, growth.check, decimals);
    // Only the same pupils may be compared, so where some sat just one, a note says who the baseline is of.
    Cell cell = growth.check ? comparisonCell(Measure::Check, growth.check, decimals) : Cell{};
    if (growth.check)
        cell.note = Words::tr("%1 sat two").arg(growth.checked);
    else if (growth.lastCheck)
        cell = countCell(*growth.lastCheck, decimals);
    return cell;
}

QString yearKeyOf(const QString& className) {
    const std::optional<int> year = yearOf(className);
    const QString name = year ? QString::number(*year) : entryYearOf(className);
    return name.isEmpty() ? QString() : "year-"_L1 + name;
}

QString yearNameOf(const QString& className) {
    const std::optional<int> year = yearOf(className);
    return year ? Words::tr("Year %1").arg(*year) : entryYearOf(className);
}

std::optional<Comparison> ifPlayed(const Growth& growth, Comparison comparison) {
    return growth.players > 0 ? std::optional(comparison) : std::nullopt;
}

} // namespace

ProgressModel::ProgressModel(const TeacherContext& context, ClassWatch& watch)
    : PageModel(context), m_watch(watch), m_school(context), m_period(context, Period::year),
      m_by(context.school().classes().size() > 1 ? By::Classes : By::Pupils) {
    // The class in hand is wanted first, and the rest of the school is read behind it.
    const auto follow = [this] {
        if (m_watch.isReady() && !this->context().navigation.isCovering())
            m_school.start();
        refreshSoon();
    };
    connect(&watch, &ClassWatch::changed, this, follow);
    connect(&m_school, &SchoolWatch::changed, this, &ProgressModel::refreshSoon);
    connect(&m_period, &Period::changed, this, &ProgressModel::refresh);
    connect(&m_chart, &ChartModel::opened, this, &ProgressModel::openWeek);
    follow();
}

QString ProgressModel::about() const {
    if (isOfSchool())
        return Words::tr("Whole school");
    return m_by == By::Pupils ? m_watch.about() : context().classroom.current().name;
}

void ProgressModel::setBy(By by) {
    m_by = by;
    table()->forget();
    refresh();
}

void ProgressModel::chooseChart() {
    context().dialog.askOne(Words::tr("Chart"), chartChoices(m_charted), [this](const QString& key) {
        m_charted = static_cast<Measure>(key.toInt());
        refresh();
    });
}

void ProgressModel::exportTable() {
    context().exportTable(Words::tr("Progress"), about(), m_period.dates(), *table());
}

void ProgressModel::saveHeadsPage() {
    const QString title = Words::tr("Page for the head");
    if (!m_school.isReady()) {
        context().dialog.tell(title, excuse());
        return;
    }
    const Dates dates = m_period.dates();
    const std::vector<const Ledger*> all = everyone(true);
    paper::HeadsPage page{dates, {Words::tr("Whole school"), growthOf(all, dates)}, {}, weeksOf(all, dates)};
    const QList<Part> years = partsOfSchool(true);
    QString lastYear;
    for (const Part& part : partsOfSchool(false)) {
        const auto year = std::ranges::find(years, yearKeyOf(part.name.text), &Part::key);
        if (year != years.end() && std::exchange(lastYear, year->key) != year->key &&
            year->ledgers != part.ledgers)
            page.parts << paper::Cohort{year->name.text, growthOf(year->ledgers, dates), true};
        page.parts << paper::Cohort{part.name.text, growthOf(part.ledgers, dates)};
    }
    context().write(title, title, u"pdf"_s,
                    [page, size = context().paperSize()] { return paper::headsPage(page, size); });
}

void ProgressModel::fill() {
    const Dates dates = m_period.dates();
    const bool ready = isOfSchool() ? m_school.isReady() : m_watch.isReady();
    const std::vector<const Ledger*> all = ready ? everyone(isOfSchool()) : std::vector<const Ledger*>();
    const Growth whole = growthOf(all, dates);
    Table shown{.columns = columns(), .whenEmpty = excuse()};
    for (const Part& part : ready ? parts(m_by) : QList<Part>())
        shown.rows << Row{part.key, cellsOf(part.name, growthOf(part.ledgers, dates))};
    if (!shown.rows.isEmpty())
        shown.totals = cellsOf({about()}, whole);
    table()->show(shown);
    chartWeeks(m_chart, m_charted, weeksOf(all, dates));
    m_tiles = {
        tileOf(Measure::Learnt, comparisonCell(Measure::Learnt, ifPlayed(whole, whole.topics), 1).text),
        tileOf(Measure::Fluent, comparisonCell(Measure::Fluent, ifPlayed(whole, whole.facts), 0).text),
        tileOf(Measure::Accuracy, comparisonCell(Measure::Accuracy, whole.accuracy, 0).text,
               Words::tr("on the same topics")),
        tileOf(Measure::Check, checkCell(whole, 1).text)};
}

QList<ProgressModel::Part> ProgressModel::parts(By by) const {
    if (by == By::Years || by == By::Classes)
        return partsOfSchool(by == By::Years);
    QList<Part> found;
    if (by == By::Pupils) {
        for (const int place : m_watch.members())
            found << Part{m_watch.pupils()[place].id,
                          nameCell(m_watch.pupils()[place]),
                          {&m_watch.observed()[place].ledger}};
        return found;
    }
    for (const Group& group : context().classroom.current().groups) {
        Part& part = found.emplace_back(Part{group.id, {group.name}});
        for (qsizetype place = 0; place < m_watch.pupils().size(); ++place) {
            if (m_watch.pupils()[place].groups.contains(group.id))
                part.ledgers.push_back(&m_watch.observed()[place].ledger);
        }
    }
    return found;
}

// A class whose name gives no year stands for itself.
QList<ProgressModel::Part> ProgressModel::partsOfSchool(bool byYear) const {
    QList<Part> found;
    for (const SchoolClass& each : context().school().classes()) {
        if (each.id.isEmpty())
            continue;
        const bool year = byYear && !yearKeyOf(each.name).isEmpty();
        const QString key = year ? yearKeyOf(each.name) : each.id;
        auto part = std::ranges::find(found, key, &Part::key);
        if (part == found.end())
            part = found.insert(part, {key, {year ? yearNameOf(each.name) : each.name}});
        std::ranges::copy(m_school.ledgersOf(context().school().pupilsOf(each.id)),
                          std::back_inserter(part->ledgers));
    }
    return found;
}

std::vector<const Ledger*> ProgressModel::everyone(bool ofSchool) const {
    std::vector<const Ledger*> all;
    if (!ofSchool && m_by == By::Groups) {
        for (const Observed& each : m_watch.observed())
            all.push_back(&each.ledger);
        return all;
    }
    for (const Part& part : parts(ofSchool ? By::Classes : By::Pupils))
        std::ranges::copy(part.ledgers, std::back_inserter(all));
    return all;
}

QList<Column> ProgressModel::columns() const {
    QList<Column> all{{u"name"_s, Words::tr("Name")}};
    if (m_by != By::Pupils)
        all << Column{
            u"played"_s, Words::tr("Played"), Column::Kind::Number,
            Words::tr("The pupils who gave at least one answer. The other figures are their means.")};
    if (Column& minutes = all.emplace_back(columnOf(Measure::Minutes)); m_by != By::Pupils)
        minutes.title = Words::tr("Minutes each");
    for (const Measure measure :
         {Measure::Learnt, Measure::Fluent, Measure::Accuracy, Measure::Speed, Measure::Check}) {
        Column& column = all.emplace_back(columnOf(measure));
        column.paired = true;
        if (measure == Measure::Accuracy || measure == Measure::Speed)
            column.meaning =
                Words::tr("The first answers to each topic, beside the last answers to the same topics.");
    }
    return all << columnOf(Measure::Change, Column::Kind::Tag);
}

QList<Cell> ProgressModel::cellsOf(const Cell& name, const Growth& growth) const {
    const int decimals = growth.pupils > 1 ? 1 : 0;
    QList<Cell> cells{name};
    if (m_by != By::Pupils)
        cells << Cell{Words::tr("%1 of %2").arg(growth.players).arg(growth.pupils), growth.players};
    return cells << countCell(std::round(growth.minutesEach))
                 << comparisonCell(Measure::Learnt, ifPlayed(growth, growth.topics), decimals)
                 << comparisonCell(Measure::Fluent, ifPlayed(growth, growth.facts), 0)
                 << comparisonCell(Measure::Accuracy, growth.accuracy, 0)
                 << comparisonCell(Measure::Speed, growth.seconds, 1) << checkCell(growth, decimals)
                 << trendCell(growth.trend);
}

QString ProgressModel::excuse() const {
    if (m_school.hasFailed())
        return noticeOf(context().records().status());
    if (!m_school.isReady() && m_watch.isReady())
        return Words::tr("Reading the records…");
    return m_by == By::Groups && !m_watch.pupils().isEmpty()
               ? Words::tr("This class has no groups. Make them under Pupils.")
               : m_watch.excuse();
}

void ProgressModel::openWeek(int monday) {
    const Dates week{monday, std::min(monday + Period::week - 1, context().today())};
    if (isOfSchool())
        m_period.set(week);
    else
        emit weekWanted(week);
}

void ProgressModel::open(const QString& row, const QString& /*column*/) {
    if (m_by == By::Pupils) {
        context().navigation.openPupil(row);
    } else if (m_by == By::Groups) {
        m_watch.setGroup(row);
        setBy(By::Pupils);
    } else if (row.startsWith("year-"_L1)) {
        setBy(By::Classes);
        table()->setFilter(row.section(u'-', 1));
    } else {
        context().classroom.choose(row);
        setBy(By::Pupils);
    }
}

} // namespace numberyard::teacher
