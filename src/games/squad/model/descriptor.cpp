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
    return isAgainst(lesson, u"ladder") ? SquadLesson::tr("Ladder") : QString();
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
        ladder << Choice{QString::number(rung + 1), captainName(rung)};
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
             {{u"false"_s, SquadLesson::tr("Hidden")}, {u"true"_s, SquadLesson::tr("Shown")}},
             false,
             isAgainstComputer},
            {u"questions"_s, SquadLesson::tr("The coach's questions"), questions, false,
             [](const LessonChoices& lesson) {
                 return isAgainstComputer(lesson) && lesson[u"coach"_s].contains(u"true");
             }},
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
            .solved = rivalsBeaten,
            .lessonName = lessonName,
            .standing = standing,
            .create = [](const GameContext& context) { return std::make_unique<SquadModel>(context); },
            .classGames = {classGameOf<PairsModel, SeatModel>(u"squad/pairs"_s, gameName,
                                                              u"squad/cards/two"_s, u"Squad"_s)}};
}

} // namespace numberyard::squad
