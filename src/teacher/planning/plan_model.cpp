#include "teacher/planning/plan_model.h"

#include "teacher/figures/cells.h"
#include "teacher/planning/duties.h"
#include "teacher/planning/plan_words.h"
#include "teacher/widgets/calendar.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

constexpr int daysInAPlan = 7;
constexpr QLatin1StringView standingLesson("lesson");

bool fallsIn(const Assignment& assignment, Dates dates) {
    return std::ranges::any_of(assignment.days, [&](int day) { return dates.has(day); });
}

bool isAlike(Assignment one, const Assignment& other) {
    const bool ofPupils = !one.pupil.isEmpty() && !other.pupil.isEmpty() && one.pupil != other.pupil;
    one.id = other.id;
    one.pupil = other.pupil;
    return ofPupils && one == other;
}

Cell amountCell(const Assignment& assignment, const Ledger& ledger, int day) {
    const int amount = assignment.amountDone(ledger, day);
    const bool done = assignment.isDone(ledger, day);
    Cell cell{.text = Words::tr("%1 of %2").arg(std::min(amount, assignment.target)).arg(assignment.target),
              .number = amount,
              .tone = amount > 0 ? Tone::Fair : Tone::Quiet};
    if (done)
        cell = {.text = Words::tr("Done"), .number = amount, .tone = Tone::Good, .icon = u"check"_s};
    return cell;
}

} // namespace

PlanModel::PlanModel(const TeacherContext& context, ClassWatch& watch, EditorModel& editor)
    : PageModel(context), m_watch(watch), m_editor(editor), m_first(weekBeginningOf(context.today())) {
    connect(&watch, &ClassWatch::changed, this, &PlanModel::refreshSoon);
}

QString PlanModel::week() const {
    return Words::tr("Week of %1").arg(dayText(m_first));
}

bool PlanModel::lastWeekHasAny() const {
    return entriesIn(dates()).isEmpty() && !entriesIn({m_first - daysInAPlan, m_first - 1}).isEmpty();
}

void PlanModel::turn(int weeks) {
    m_first += weeks * daysInAPlan;
    refresh();
}

// On what is left of the week's working days.
void PlanModel::add() {
    const int today = context().today();
    QList<int> days;
    for (int day = std::max(m_first, today); days.isEmpty() || day != weekBeginningOf(day); ++day) {
        if (isWorkingDay(day) || day == today)
            days << day;
    }
    m_editor.begin(days);
}

void PlanModel::repeatLastWeek() {
    if (context().navigation.isCovering())
        return;
    const Dates last{m_first - daysInAPlan, m_first - 1};
    const QList<Entry> former = entriesIn(last);
    context().school().together(Words::tr("Repeat last week"), [&] {
        for (const Entry& entry : former) {
            for (Assignment assignment : entry) {
                assignment.id.clear();
                assignment.days.removeIf([&](int day) { return !last.has(day); });
                for (int& day : assignment.days)
                    day += daysInAPlan;
                context().school().setAssignment(context().classId(), assignment);
            }
        }
    });
}

void PlanModel::edit() {
    if (const Entry entry = opened(); !entry.isEmpty())
        m_editor.edit(entry);
}

void PlanModel::remove() {
    if (context().navigation.isCovering())
        return;
    const Entry entry = opened();
    context().school().together(Words::tr("Remove %1").arg(m_heading), [&] {
        for (const Assignment& each : entry)
            context().school().removeAssignment(context().classId(), each.id);
    });
    back();
}

void PlanModel::exportTable() {
    context().exportTable(m_heading.isEmpty() ? Words::tr("Plan") : m_heading,
                          context().classroom.current().name, dates(), *table());
}

bool PlanModel::back() {
    if (std::exchange(m_opened, {}).isEmpty())
        return false;
    table()->forget();
    refresh();
    return true;
}

void PlanModel::fill() {
    const Entry entry = opened();
    m_heading.clear();
    m_detail.clear();
    if (entry.isEmpty()) {
        m_opened.clear();
        table()->show(weekTable());
        return;
    }
    const Cell lesson = lessonCell(entry.first().lesson, context());
    m_heading = lesson.text;
    m_detail =
        QStringList{lesson.note, targetText(entry.first()), Words::tr("Code %1").arg(entry.first().lesson)}
            .join(u" · "_s);
    table()->show(tableOf(entry));
}

void PlanModel::open(const QString& row, const QString& /*column*/) {
    if (row == standingLesson) {
        add();
    } else if (m_opened.isEmpty()) {
        m_opened = row;
        table()->forget();
        refresh();
    } else if (const QList<int> days = opened().value(0).days; !days.isEmpty()) {
        const Dates dates{days.first(), days.last()};
        context().navigation.openPupil(row, AnswerQuery{.title = datesText(dates), .dates = dates});
    }
}

QList<PlanModel::Entry> PlanModel::entries() const {
    QList<Assignment> all = context().classroom.current().assignments;
    for (const Pupil& pupil : context().pupils())
        all += pupil.assignments;
    QList<Entry> found;
    for (const Assignment& assignment : std::as_const(all)) {
        const auto alike =
            std::ranges::find_if(found, [&](const Entry& each) { return isAlike(each.last(), assignment); });
        if (alike == found.end())
            found << Entry{assignment};
        else
            *alike << assignment;
    }
    return found;
}

QList<PlanModel::Entry> PlanModel::entriesIn(Dates dates) const {
    QList<Entry> found = entries();
    found.removeIf([&](const Entry& entry) { return !fallsIn(entry.first(), dates); });
    return found;
}

PlanModel::Entry PlanModel::opened() const {
    for (const Entry& entry : m_opened.isEmpty() ? QList<Entry>() : entries()) {
        if (std::ranges::count(entry, m_opened, &Assignment::id) > 0)
            return entry;
    }
    return {};
}

QList<std::pair<int, Assignment>> PlanModel::takersOf(const Entry& entry) const {
    const SchoolClass schoolClass = context().classroom.current();
    QList<std::pair<int, Assignment>> takers;
    for (int place = 0; place < m_watch.pupils().size(); ++place) {
        for (const Assignment& theirs : assignmentsOf(m_watch.pupils()[place], schoolClass)) {
            if (std::ranges::count(entry, theirs.id, &Assignment::id) > 0)
                takers.emplace_back(place, theirs);
        }
    }
    return takers;
}

QString PlanModel::audienceOf(const Entry& entry) const {
    QStringList pupils;
    for (const Assignment& each : entry)
        pupils << each.pupil;
    pupils.removeAll(QString());
    return audienceText(entry.first().group, pupils, context());
}

Column PlanModel::dayColumn(int day) const {
    return {.key = QString::number(day),
            .title = day == context().today() ? Words::tr("Today") : weekdayText(day),
            .kind = Column::Kind::Heat,
            .note = dayText(day).replace(u' ', u'\u00a0')};
}

// One that is done once counts those who had reached it by that day.
Cell PlanModel::dayCellOf(const Entry& entry, int day) const {
    if (!entry.first().days.contains(day))
        return {};
    if (day > context().today())
        return {.tone = Tone::Accent, .icon = u"clock"_s, .words = Words::tr("To come")};
    Duties duties;
    for (const auto& [place, assignment] : takersOf(entry)) {
        Ledger until;
        until.work = m_watch.observed()[place].ledger.work;
        std::erase_if(until.work, [day](const Ledger::Work& work) { return work.day > day; });
        duties += {1, assignment.isDone(until, day) ? 1 : 0};
    }
    Cell cell = dutiesCell(duties);
    // Nearly all is as good as a whole class gets, since somebody is always away.
    constexpr double nearlyAll = 0.8;
    if (2 * duties.done < duties.set || duties.set == 0)
        cell.tone = Tone::Quiet;
    else if (duties.done >= nearlyAll * duties.set)
        cell.tone = Tone::Good;
    return cell;
}

Table PlanModel::weekTable() const {
    const QList<Entry> shown = entriesIn(dates());
    Table plan{.columns = {{u"what"_s, Words::tr("Assignment")}, {u"for"_s, Words::tr("For")}},
               .whenEmpty = Words::tr(
                   "Nothing is planned for this week, so Go takes each child along their own railway.")};
    QList<int> days;
    for (int day = m_first; day <= dates().until; ++day) {
        if (!isWorkingDay(day) &&
            std::ranges::none_of(shown, [day](const Entry& each) { return each.first().days.contains(day); }))
            continue;
        days << day;
        plan.columns.emplace_back(dayColumn(day)).meaning =
            Words::tr("How many had reached the target by then, of those that it is for.");
    }
    for (const Entry& entry : shown) {
        Row& row =
            plan.rows.emplace_back(Row{entry.first().id,
                                       {lessonCell(entry.first().lesson, context()),
                                        {.text = audienceOf(entry), .note = targetText(entry.first())}}});
        for (const int day : std::as_const(days))
            row.cells << dayCellOf(entry, day);
    }
    if (const QString code = context().classroom.lesson(); !code.isEmpty())
        plan.rows << Row::heading(Words::tr("On the home screen, for when a child has no assignment left"))
                  << Row{standingLesson,
                         {lessonCell(code, context()),
                          {.text = Words::tr("Whole class"), .note = Words::tr("Code %1").arg(code)}}};
    return plan;
}

Table PlanModel::tableOf(const Entry& entry) const {
    const Assignment& sample = entry.first();
    const QList<int> days = sample.daily ? sample.days : sample.days.last(1);
    Table progress{.columns = {{u"name"_s, Words::tr("Name")}},
                   .totals = {{Words::tr("Done")}},
                   .whenEmpty = m_watch.excuse()};
    for (const int day : days)
        progress.columns << (sample.daily ? dayColumn(day)
                                          : Column{u"done"_s, Words::tr("Target"), Column::Kind::Tag});
    progress.columns << columnOf(Measure::Accuracy) << columnOf(Measure::Minutes);
    // A cover teacher has no other way to help a child who has forgotten theirs.
    const bool passwords = context().navigation.isCovering() && context().classroom.current().hasPasswords;
    if (passwords)
        progress.columns << Column{u"password-0"_s, Words::tr("Password"), Column::Kind::Label}
                         << Column{u"password-1"_s, {}, Column::Kind::Label};
    QList<Duties> done(days.size());
    for (const auto& [place, assignment] : takersOf(entry)) {
        const Pupil& pupil = m_watch.pupils()[place];
        const Ledger& ledger = m_watch.observed()[place].ledger;
        Row& row = progress.rows.emplace_back(Row{pupil.id, {nameCell(pupil)}});
        for (qsizetype column = 0; column < days.size(); ++column) {
            row.cells << (sample.daily && days[column] > context().today()
                              ? Cell{}
                              : amountCell(assignment, ledger, days[column]));
            done[column] += {1, assignment.isDone(ledger, days[column]) ? 1 : 0};
        }
        const Totals totals = ledger.workOn(assignment.id.toStdString(), {});
        row.cells << accuracyCell(totals) << countCell(totals.minutes(), 1);
        for (const int picture : passwords ? pupil.password : QList<int>())
            row.cells << Cell{.picture = u"passwords/"_s + passwordPictures().value(picture)};
    }
    for (const Duties& each : std::as_const(done))
        progress.totals << Cell{dutiesCell(each).text};
    return progress;
}

} // namespace numberyard::teacher
