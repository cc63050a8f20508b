#include "teacher/planning/duties.h"

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

Duties dutiesOf(const QList<Assignment>& assignments, const Ledger& ledger, Dates dates) {
    Duties duties;
    for (const Assignment& assignment : assignments) {
        for (const int day : assignment.days) {
            if (!dates.has(day))
                continue;
            duties += {1, assignment.isDone(ledger, day) ? 1 : 0};
            if (!assignment.daily)
                break;
        }
    }
    return duties;
}

Cell dutiesCell(Duties duties) {
    if (duties.set == 0)
        return {};
    const QString text = Words::tr("%1 of %2").arg(duties.done).arg(duties.set);
    Cell cell{.text = text, .number = 1.0 * duties.done / duties.set, .tone = Tone::Quiet, .words = text};
    if (duties.done > 0)
        cell.tone = duties.done == duties.set ? Tone::Good : Tone::Fair;
    return cell;
}

} // namespace numberyard::teacher
