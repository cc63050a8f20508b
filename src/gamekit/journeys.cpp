#include "gamekit/journeys.h"

#include "gamekit/lesson_taking.h"
#include "school/words/learning_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

struct Trips {
    Q_DECLARE_TR_FUNCTIONS(Trips)
};

QString gameOf(TopicId topic) {
    return QString::fromLatin1(QByteArrayView(topicOf(topic).game));
}

} // namespace

Kept<Journey> journeyOf(SubjectRecords& pupil) {
    return {pupil, {Shelf::Progress, u"journey"_s}};
}

Kept<Survey> surveyOf(SubjectRecords& school) {
    return {school, {Shelf::Progress, u"difficulties"_s}};
}

Guide::Offered offeredTo(const SchoolClass& schoolClass) {
    return [schoolClass](TopicId topic) {
        return schoolClass.sees(gameOf(topic)) &&
               schoolClass.sees(gameOf(topic) + u'/' + snapshot::textOf(topic));
    };
}

Lesson lessonFor(const Trip& trip) {
    return {gameOf(trip.topic),
            {{u"sets"_s, {snapshot::textOf(trip.topic)}}, {u"style"_s, {snapshot::textOf(trip.kind)}}}};
}

Trip tripIn(const LessonChoices& choices, const Journey& journey) {
    const auto kind = fromName<Trip::Kind>(chosenIn(choices, u"style"_s).toStdString());
    Trip first;
    for (const QString& set : choices.value(u"sets"_s)) {
        const auto topic = fromName<TopicId>(set.toStdString());
        if (!kind || !topic || strandOf(*topic) == Strand::Branches)
            continue;
        if (!(kind == Trip::Kind::Learn ? journey.hasLearnt(*topic) : journey.hasWon(*topic)))
            return {*kind, *topic};
        if (first.kind == Trip::Kind::Free)
            first = {*kind, *topic};
    }
    return first;
}

QString titleOf(const Trip& trip) {
    switch (trip.kind) {
    case Trip::Kind::Free: break;
    case Trip::Kind::Placement: return Trips::tr("Find my station");
    case Trip::Kind::Learn: return Trips::tr("Learn: %1").arg(topicName(trip.topic));
    case Trip::Kind::Race: return Trips::tr("Race: %1").arg(topicName(trip.topic));
    case Trip::Kind::Prove: return Trips::tr("Prove it: %1").arg(topicName(trip.topic));
    case Trip::Kind::Review: return Trips::tr("Do you remember?");
    case Trip::Kind::Challenge: return Trips::tr("Challenge: %1").arg(strandName(strandOf(trip.topic)));
    }
    return topicName(trip.topic);
}

} // namespace numberyard
