#include "games/race/words/race_words.h"

#include "games/race/rules/fact_choice.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>

namespace numberyard::race {
namespace {

struct RaceWords {
    Q_DECLARE_TR_FUNCTIONS(RaceWords)
};

} // namespace

QString gameName() {
    return QCoreApplication::translate("Race", "Complement Race");
}

QString gameTagline() {
    return QCoreApplication::translate("Race", "Know your sums. Beat the robots!");
}

QString classTrainName() {
    return RaceWords::tr("Class train");
}

QString teamRaceName() {
    return RaceWords::tr("Team race");
}

QString showMeName() {
    return RaceWords::tr("Show me: facts");
}

QString styleName(Style style) {
    switch (style) {
    case Style::Endurance: return RaceWords::tr("Endurance");
    case Style::Survival: return RaceWords::tr("Survival");
    case Style::Sprint: return RaceWords::tr("Lightning Sprint");
    }
    return {};
}

QString setName(FactSet set) {
    for (const TopicId topic : allStations()) {
        if (setOf(topic) == set)
            return topicName(topic);
    }
    return RaceWords::tr("Mixed");
}

QString paceName(PaceName pace) {
    switch (pace) {
    case PaceName::Preschool: return RaceWords::tr("Preschool");
    case PaceName::Kindergarten: return RaceWords::tr("Kindergarten");
    case PaceName::Relaxed: return RaceWords::tr("Relaxed");
    case PaceName::Slow: return RaceWords::tr("Slow");
    case PaceName::Normal: return RaceWords::tr("Normal");
    case PaceName::Fast: return RaceWords::tr("Fast");
    case PaceName::Expert: return RaceWords::tr("Expert");
    case PaceName::Auto: return RaceWords::tr("Auto");
    }
    return {};
}

QString guestName() {
    return RaceWords::tr("Guest");
}

LessonHeadings lessonHeadings() {
    return {RaceWords::tr("Questions"), RaceWords::tr("Tables"), RaceWords::tr("Race"),
            RaceWords::tr("Pace")};
}

QString checkName() {
    return RaceWords::tr("Tables check");
}

QString kitName() {
    return RaceWords::tr("Maths kit");
}

QString stageName(Trip::Kind stage) {
    return stage == Trip::Kind::Learn ? RaceWords::tr("Learn") : RaceWords::tr("Prove it");
}

QString sittingText(int day, bool untimed) {
    const QString date = QLocale().toString(QDate(1970, 1, 1).addDays(day), RaceWords::tr("d MMM"));
    return untimed ? RaceWords::tr("%1, untimed").arg(date) : date;
}

QString noteText(Event::Kind kind, const Question& fact) {
    const QString text = kind == Event::Kind::Mastered
                             ? QCoreApplication::translate("Race", "You know %1 by heart!")
                             : QCoreApplication::translate("Race", "%1 is a tricky one. You'll get it!");
    return text.arg(solvedText(fact));
}

} // namespace numberyard::race
