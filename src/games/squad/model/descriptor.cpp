#include "games/squad/model/descriptor.h"

#include "games/squad/model/pairs_model.h"
#include "games/squad/model/seat_model.h"
#include "games/squad/model/squad_model.h"
#include "games/squad/words/ladder_words.h"
#include "games/squad/words/squad_words.h"
#include "school/words/learning_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::squad {
namespace {

struct SquadLesson {
    Q_DECLARE_TR_FUNCTIONS(SquadLesson)
};

bool isAgainst(const LessonChoices& lesson, QStringView rival) {
    return lesson[u"rival"_s].contains(rival);
}

// Two players always play Memory, and have no coach.
bool isAgainstComputer(const LessonChoices& lesson) {
    return !isAgainst(lesson, u"friend") && !isAgainst(lesson, u"guided") && !isAgainst(lesson, u"ladder");
}

QString lessonName(const LessonChoices& lesson) {
    if (isAgainst(lesson, u"guided"))
        return SquadLesson::tr("First match");
    if (isAgainst(lesson, u"ladder"))
        return SquadLesson::tr("Ladder");
    const std::optional<Depth> depth = fromName<Depth>(lesson[u"questions"_s].value(0).toStdString());
    return depth && isAgainstComputer(lesson) ? topicName(topicOf(*depth)) : QString();
}

// A bout has about thirty answers, and a match about five questions.
std::optional<Assignment::Target> ownTarget(const LessonChoices& lesson) {
    const bool ladder = isAgainst(lesson, u"ladder");
    const bool asks = fromName<Depth>(lesson[u"questions"_s].value(0).toStdString()).has_value();
    return ladder || asks
               ? std::optional<Assignment::Target>({Assignment::Unit::RightAnswers, ladder ? 30 : 10})
               : std::nullopt;
}

int rivalsBeaten(SubjectRecords& pupil) {
    return static_cast<int>(Kept<Profile>(pupil, {Shelf::Progress, u"squad/profile"_s})->stars.size());
}

QString standing(SubjectRecords& pupil) {
    const int beaten = rivalsBeaten(pupil);
    return beaten == 0 ? QString()
                       : SquadLesson::tr("Squad RPS's ladder: %1 of %2 rivals").arg(beaten).arg(rungs);
}

} // namespace

QList<LessonSetting> lessonSettings() {
    QList<Choice> ladder{{u"next"_s, SquadLesson::tr("Each pupil's next")}};
    for (int rung = 0; rung < rungs; ++rung)
        ladder << Choice{QString::number(rung + 1),
                         SquadLesson::tr("%1. %2").arg(rung + 1).arg(captainName(rung))};
    QList<Choice> questions{ladder.first()};
    for (const Depth depth : {Depth::Words, Depth::Fractions, Depth::Trees})
        questions << Choice{snapshot::textOf(depth), topicName(topicOf(depth))};
    questions << Choice{u"none"_s, SquadLesson::tr("No questions")};
    return {{u"rival"_s,
             SquadLesson::tr("Opponent"),
             {{u"easy"_s, SquadLesson::tr("Easy")},
              {u"medium"_s, SquadLesson::tr("Medium")},
              {u"hard"_s, SquadLesson::tr("Hard")},
              {u"friend"_s, SquadLesson::tr("Two players")},
              {u"guided"_s, SquadLesson::tr("First match")},
              {u"ladder"_s, SquadLesson::tr("Ladder")}}},
            {u"rules"_s,
             SquadLesson::tr("Rules"),
             {{u"memory"_s, SquadLesson::tr("Memory")}, {u"classic"_s, SquadLesson::tr("Classic")}},
             false,
             isAgainstComputer},
            {u"coach"_s,
             SquadLesson::tr("Odds coach"),
             {{u"true"_s, SquadLesson::tr("Shown"), 1}, {u"false"_s, SquadLesson::tr("Hidden"), 0}},
             false,
             isAgainstComputer},
            {.key = u"questions"_s,
             .name = SquadLesson::tr("The coach's questions"),
             .choices = questions,
             .applies =
                 [](const LessonChoices& lesson) {
                     return isAgainstComputer(lesson) && lesson[u"coach"_s].contains(u"true");
                 },
             .optional = true},
            {u"rung"_s, SquadLesson::tr("Ladder"), ladder, false,
             [](const LessonChoices& lesson) { return isAgainst(lesson, u"ladder"); }}};
}

// With no weapons seen at the start, an attack is a matter of odds. Only games against the computer are
// recorded.
LessonChoices lessonFor(TopicId topic) {
    if (topic == tallyTopic)
        return {{u"rival"_s, {u"ladder"_s}}};
    LessonChoices lesson{{u"rules"_s, {u"classic"_s}}, {u"rival"_s, {u"easy"_s}}};
    for (const Depth depth : {Depth::Words, Depth::Fractions, Depth::Trees}) {
        // Memory's ten cases can be drawn one by one.
        if (topic == topicOf(depth))
            lesson = {{u"rules"_s, {u"memory"_s}},
                      {u"rival"_s, {u"easy"_s}},
                      {u"coach"_s, {u"true"_s}},
                      {u"questions"_s, {snapshot::textOf(depth)}}};
    }
    return lesson;
}

GameDescriptor descriptor() {
    return {.name = gameName,
            .tagline = gameTagline,
            .youngest = 7,
            .oldest = 0,
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .recordsAnswers =
                [](const LessonChoices& lesson) {
                    return isAgainstComputer(lesson) || isAgainst(lesson, u"ladder");
                },
            .ownTarget = ownTarget,
            .solved = rivalsBeaten,
            .lessonName = lessonName,
            .standing = standing,
            .create = [](const GameContext& context) { return std::make_unique<SquadModel>(context); },
            .classGames = {classGameOf<PairsModel, SeatModel>(u"squad/pairs"_s, gameName,
                                                              u"squad/cards/two"_s, u"Squad"_s)}};
}

} // namespace numberyard::squad
