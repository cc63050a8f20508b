#pragma once

#include "games/race/rules/events.h"
#include "games/race/rules/settings.h"
#include "learning/journey.h"
#include "school/words/learning_words.h"

#include <QString>

namespace numberyard::race {

QString gameName();
QString gameTagline();

QString classTrainName();
QString teamRaceName();
QString showMeName();

QString styleName(Style style);
QString setName(FactSet set);
QString paceName(PaceName pace);
QString guestName();

// What a teacher chooses for a lesson.
struct LessonHeadings {
    QString sets;
    QString tables;
    QString style;
    QString pace;
};

LessonHeadings lessonHeadings();

QString checkName();
QString kitName();
// Of Learn, or of Prove it.
QString stageName(Trip::Kind stage);
QString sittingText(int day, bool untimed);
// The kind word for a Mastered or NeedsHelp event.
QString noteText(Event::Kind kind, const Question& fact);

} // namespace numberyard::race
