#include "teacher/widgets/calendar.h"

#include "school/words/figure_words.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

Table calendarOf(Dates dates, int chosen) {
    constexpr int week = 7;
    Table table;
    for (int place = 0; place < week; ++place)
        table.columns << Column{QString::number(place), weekdayText(weekBeginningOf(0) + place),
                                Column::Kind::Heat};
    for (int day = dates.from; day <= dates.until; ++day) {
        const QDate date = dateOfDay(day);
        if (day == dates.from || date.day() == 1)
            table.rows << Row::heading(
                u"%1 %2"_s.arg(QLocale().standaloneMonthName(date.month())).arg(date.year()));
        if (table.rows.last().key != calendarRowOf(day))
            table.rows << Row{calendarRowOf(day), QList<Cell>(week)};
        table.rows.last().cells[day - weekBeginningOf(day)] = {.text = QString::number(date.day()),
                                                               .number = day,
                                                               .tone =
                                                                   day == chosen ? Tone::Good : Tone::Quiet,
                                                               .words = dayText(day)};
    }
    return table;
}

// A week that two months share has a row in each.
QString calendarRowOf(int day) {
    return u"%1/%2"_s.arg(weekBeginningOf(day)).arg(dateOfDay(day).month());
}

int weekBeginningOf(int day) {
    return day - ((dateOfDay(day).dayOfWeek() - QLocale::system().firstDayOfWeek() + 7) % 7);
}

bool isWorkingDay(int day) {
    return QLocale::system().weekdays().contains(static_cast<Qt::DayOfWeek>(dateOfDay(day).dayOfWeek()));
}

QString weekdayText(int day) {
    return QLocale().standaloneDayName(dateOfDay(day).dayOfWeek(), QLocale::ShortFormat);
}

} // namespace numberyard::teacher
