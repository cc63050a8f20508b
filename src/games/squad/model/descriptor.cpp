#include "games/squad/model/descriptor.h"

#include "games/squad/model/pairs_model.h"
#include "games/squad/model/seat_model.h"
#include "games/squad/model/squad_model.h"
#include "games/squad/words/squad_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::squad {
namespace {

struct SquadLesson {
    Q_DECLARE_TR_FUNCTIONS(SquadLesson)
};

// Two players always play Memory, and have no coach.
bool isAgainstComputer(const LessonChoices& lesson) {
    return !lesson[u"rival"_s].contains(u"friend");
}

} // namespace

QList<LessonSetting> lessonSettings() {
    return {{u"rival"_s,
             SquadLesson::tr("Opponent"),
             {{u"easy"_s, SquadLesson::tr("Easy")},
              {u"medium"_s, SquadLesson::tr("Medium")},
              {u"hard"_s, SquadLesson::tr("Hard")},
              {u"friend"_s, SquadLesson::tr("Two players")}}},
            {u"rules"_s,
             SquadLesson::tr("Rules"),
             {{u"memory"_s, SquadLesson::tr("Memory")}, {u"classic"_s, SquadLesson::tr("Classic")}},
             false,
             isAgainstComputer},
            {u"coach"_s,
             SquadLesson::tr("Odds coach"),
             {{u"false"_s, SquadLesson::tr("Hidden")}, {u"true"_s, SquadLesson::tr("Shown")}},
             false,
             isAgainstComputer}};
}

// With no weapons seen at the start, an attack is a matter of odds. Only games against the computer are
// recorded.
LessonChoices lessonFor(TopicId /*unused*/) {
    return {{u"rules"_s, {u"classic"_s}}, {u"rival"_s, {u"easy"_s}}};
}

GameDescriptor descriptor() {
    return {.name = gameName,
            .tagline = gameTagline,
            .youngest = 7,
            .oldest = 0,
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .recordsAnswers = isAgainstComputer,
            .create = [](const GameContext& context) { return std::make_unique<SquadModel>(context); },
            .classGames = {classGameOf<PairsModel, SeatModel>(u"squad/pairs"_s, gameName,
                                                              u"squad/cards/two"_s, u"Squad"_s)}};
}

} // namespace numberyard::squad
