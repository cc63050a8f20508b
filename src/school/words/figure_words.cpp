#include "school/words/figure_words.h"

#include "school/words/question_words.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace numberyard {

namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

const QDate& firstDate() {
    static const QDate first(1970, 1, 1);
    return first;
}

// A locale's own digits would differ from those of every sum beside them.
QString withPlainDigits(QString text) {
    for (QChar& each : text) {
        if (each.isDigit())
            each = QChar(u'0' + each.digitValue());
    }
    return text;
}

} // namespace

QString measureName(Measure measure) {
    switch (measure) {
    case Measure::LastPlayed: return Figures::tr("Last played");
    case Measure::Days: return Figures::tr("Days");
    case Measure::Minutes: return Figures::tr("Minutes");
    case Measure::Answers: return Figures::tr("Answers");
    case Measure::Accuracy: return Figures::tr("Accuracy");
    case Measure::Speed: return Figures::tr("Speed");
    case Measure::Change: return Figures::tr("Change");
    case Measure::Assignments: return Figures::tr("Assignments done");
    case Measure::Learnt: return Figures::tr("Topics learnt");
    case Measure::Fluent: return Figures::tr("Facts fluent");
    case Measure::Check: return Figures::tr("Tables check");
    }
    return {};
}

QString measureMeaning(Measure measure) {
    switch (measure) {
    case Measure::LastPlayed: return Figures::tr("The day of the last answer, in any game.");
    case Measure::Days: return Figures::tr("The days with at least one answer.");
    case Measure::Minutes: return Figures::tr("Time spent answering. Menus and pauses are left out.");
    case Measure::Answers: return Figures::tr("The questions answered, rightly or not.");
    case Measure::Accuracy:
        return Figures::tr(
            "The share that was right, of the answers given with no help. The questions adapt, so "
            "about 80% is usual.");
    case Measure::Speed:
        return Figures::tr("The mean time of a right answer to a number fact, such as 7 × 8.");
    case Measure::Change:
        return Figures::tr("Whether the last answers to each topic are more accurate or quicker than the "
                           "first, by more than luck. It needs enough answers over a week or more.");
    case Measure::Assignments:
        return Figures::tr("The assignments whose target was reached, of those that were due.");
    case Measure::Learnt:
        return Figures::tr("Topics that were passed in Prove it, or mastered with a long run of right "
                           "answers. Speed plays no part.");
    case Measure::Fluent: return Figures::tr("Facts that have lately been answered rightly and quickly.");
    case Measure::Check: return Figures::tr("The score in a timed rehearsal of the tables check, out of 25.");
    }
    return {};
}

QString standingMeaning(Standing standing) {
    switch (standing) {
    case Standing::Untried: return Figures::tr("Not yet asked.");
    case Standing::Begun: return Figures::tr("Too little of it has been asked to tell.");
    case Standing::Wrong: return Figures::tr("Under 70% of the recent answers were right.");
    case Standing::Slow: return Figures::tr("Mostly right, but slowly or with help.");
    case Standing::Fluent: return Figures::tr("Mostly right, and quickly.");
    }
    return {};
}

QString trendName(Trend trend) {
    switch (trend) {
    case Trend::Unknown: return Figures::tr("Too early");
    case Trend::Down: return Figures::tr("Falling");
    case Trend::Steady: return Figures::tr("Steady");
    case Trend::Up: return Figures::tr("Improving");
    }
    return {};
}

QString baselineName() {
    return Figures::tr("Baseline");
}

QString nowName() {
    return Figures::tr("Now");
}

QString baselineMeaning() {
    return Figures::tr("Where things stood when these dates began, or after a newcomer's first week. For "
                       "accuracy and speed, it is the first answers to each topic.");
}

QDate dateOfDay(int day) {
    return firstDate().addDays(day);
}

int dayOfDate(QDate date) {
    return static_cast<int>(firstDate().daysTo(date));
}

QString dayText(int day) {
    //: A date's pattern: d is the day, and MMM the month's short name. Chinese has M月d日.
    return withPlainDigits(QLocale().toString(dateOfDay(day), Figures::tr("d MMM")));
}

QString datesText(Dates dates) {
    const auto whole = [](int day) {
        return withPlainDigits(QLocale().toString(dateOfDay(day), Figures::tr("d MMM yyyy")));
    };
    return dates.from == dates.until ? whole(dates.from)
                                     : Figures::tr("%1 to %2").arg(whole(dates.from), whole(dates.until));
}

QString numberText(double value, int decimals) {
    return QString::number(value, 'f', decimals).replace(u'.', digitsText("."));
}

QString percentText(double share) {
    return Figures::tr("%1%").arg(qRound(100 * share));
}

QString secondsText(double seconds) {
    //: Seconds, as short as can be.
    return Figures::tr("%1 s").arg(numberText(seconds, 1));
}

} // namespace numberyard
