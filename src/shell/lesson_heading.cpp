#include "shell/lesson_heading.h"

#include "gamekit/journeys.h"
#include "school/words/learning_words.h"

namespace numberyard {

QString headingOf(const Lesson& lesson, const GameDescriptor& game, SubjectRecords* pupil) {
    if (const Trip trip = tripIn(lesson.choices, pupil ? *journeyOf(*pupil) : Journey());
        trip.kind != Trip::Kind::Free)
        return topicName(trip.topic);
    const QString style = QStringLiteral("style");
    for (const Siding& siding : game.sidings()) {
        if (siding.choices.value(style) == lesson.choices.value(style))
            return siding.name;
    }
    return game.name();
}

QString detailedHeadingOf(const Lesson& lesson, const GameDescriptor& game, SubjectRecords* pupil) {
    QString heading = headingOf(lesson, game, pupil);
    if (heading != game.name())
        return heading;
    if (QString own = game.lessonName(lesson.choices); !own.isEmpty())
        return own;
    QStringList topics;
    for (const QStringList& values : lesson.choices) {
        for (const QString& value : values) {
            if (const auto topic = fromName<TopicId>(value.toStdString()))
                topics << topicName(*topic);
        }
    }
    return topics.size() == 1 ? topics.first() : heading;
}

} // namespace numberyard
