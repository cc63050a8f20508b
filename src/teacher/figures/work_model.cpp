#include "teacher/figures/work_model.h"

#include "school/print/report.h"
#include "teacher/figures/cells.h"
#include "teacher/figures/report_words.h"
#include "teacher/planning/duties.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

// A week could never show a change.
constexpr int daysForAChange = 56;

Cell minutesCell(double minutes, double most) {
    Cell cell = countCell(std::round(minutes));
    cell.share = minutes / std::max(1.0, most);
    return cell;
}

// Each pupil counts once, however many answers they gave.
Cell meanCell(const Table& table, Measure measure) {
    const qsizetype column =
        std::ranges::find(table.columns, columnOf(measure).key, &Column::key) - table.columns.begin();
    double sum = 0;
    int count = 0;
    for (const Row& row : table.rows) {
        sum += row.cells[column].number.value_or(0);
        count += row.cells[column].number ? 1 : 0;
    }
    if (count == 0)
        return {};
    const double mean = sum / count;
    Cell cell{figureText(measure, measure == Measure::Accuracy ? mean / 100 : mean, 1), mean};
    const auto longest =
        std::ranges::max_element(table.rows, {}, [&](const Row& row) { return row.cells[column].share; });
    if (const Cell& most = longest->cells[column]; most.share >= 0)
        cell.share = mean / std::max(1.0, most.number.value_or(0));
    return cell;
}

} // namespace

WorkModel::WorkModel(const TeacherContext& context, ClassWatch& watch)
    : PageModel(context), m_watch(watch), m_period(context, Period::week) {
    connect(&watch, &ClassWatch::changed, this, &WorkModel::refreshSoon);
    connect(&m_period, &Period::changed, this, &WorkModel::refresh);
}

void WorkModel::exportTable() {
    const QList<Card> kinds{
        {u"table"_s, Words::tr("This table"), {}, false, Words::tr("As it is filtered and sorted")},
        {u"facts"_s,
         Words::tr("Every topic and fact"),
         {},
         false,
         Words::tr("How each of these pupils stands now")},
        {u"answers"_s,
         Words::tr("Every answer"),
         {},
         false,
         Words::tr("All that these pupils have ever given")}};
    context().dialog.askOne(Words::tr("Spreadsheet"), kinds, [this](const QString& kind) {
        if (kind == "table"_L1)
            context().exportTable(Words::tr("Class"), m_watch.about(), m_period.dates(), *table());
        else if (kind == "answers"_L1)
            context().exportAnswers(m_watch.about(), pupilsShown());
        else
            context().save(Words::tr("Spreadsheet"), m_watch.about(), u"csv"_s, pupilsShown(),
                           [](const ClassRecords& records) {
                               return inOneStep([records] { return paper::classCsv(records); });
                           });
    });
}

void WorkModel::fill() {
    const Dates dates = m_period.dates();
    const Dates longer{std::min(dates.from, dates.until - daysForAChange + 1), dates.until};
    const SchoolClass schoolClass = context().classroom.current();
    const QList<int> members = m_watch.members();
    Table shown{.columns = {{u"name"_s, Words::tr("Name")},
                            columnOf(Measure::LastPlayed),
                            columnOf(Measure::Days),
                            columnOf(Measure::Minutes),
                            columnOf(Measure::Assignments, Column::Kind::Tag),
                            columnOf(Measure::Accuracy),
                            columnOf(Measure::Speed),
                            columnOf(Measure::Change, Column::Kind::Tag)},
                .whenEmpty = m_watch.excuse()};
    shown.columns.last().note = Words::tr("since %1").arg(dayText(longer.from));
    shown.columns << Column{u"finding"_s, Words::tr("Needs you"), Column::Kind::Tag,
                            Words::tr("What Today says, from the last three weeks.")};
    double most = 0;
    for (const int place : members)
        most = std::max(most, m_watch.observed()[place].ledger.totalsOf(dates).minutes());
    Duties allDuties;
    for (const int place : members) {
        const Pupil& pupil = m_watch.pupils()[place];
        const Ledger& ledger = m_watch.observed()[place].ledger;
        const Totals totals = ledger.totalsOf(dates);
        const Totals facts = ledger.factTotalsOf(dates);
        const Duties duties = dutiesOf(assignmentsOf(pupil, schoolClass), ledger, dates);
        const Finding* finding = m_watch.findingOf(pupil.id);
        shown.rows << Row{pupil.id,
                          {nameCell(pupil), dayCell(ledger.lastDay(), context().today()),
                           countCell(ledger.daysPlayed(dates)), minutesCell(totals.minutes(), most),
                           dutiesCell(duties), accuracyCell(totals), speedCell(facts),
                           trendCell(growthOf(ledger, longer).trend)}};
        if (finding)
            shown.rows.last().cells << reasonCell(*finding, ledger);
        allDuties += duties;
    }
    const auto mean = [&](Measure measure) { return meanCell(shown, measure); };
    if (!members.isEmpty())
        shown.totals = {{Words::tr("Mean")},          {},
                        mean(Measure::Days),          mean(Measure::Minutes),
                        {dutiesCell(allDuties).text}, mean(Measure::Accuracy),
                        mean(Measure::Speed)};
    table()->show(shown);
}

void WorkModel::open(const QString& row, const QString& column) {
    const bool ofAnswers =
        std::ranges::any_of(std::array{Measure::Days, Measure::Minutes, Measure::Accuracy, Measure::Speed},
                            [&](Measure each) { return columnOf(each).key == column; });
    if (column == columnOf(Measure::Assignments).key)
        context().navigation.go(Navigation::Page::Plan);
    else if (column == "finding"_L1 && m_watch.findingOf(row))
        context().navigation.go(Navigation::Page::Today);
    else if (ofAnswers)
        context().navigation.openPupil(
            row, AnswerQuery{.title = datesText(m_period.dates()), .dates = m_period.dates()});
    else
        context().navigation.openPupil(row);
}

QList<Pupil> WorkModel::pupilsShown() {
    QList<Pupil> pupils;
    for (const Row& row : table()->shown().rows)
        pupils << context().school().pupil(row.key);
    return pupils;
}

} // namespace numberyard::teacher
