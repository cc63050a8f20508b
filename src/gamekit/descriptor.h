#pragma once

#include "core/random.h"
#include "gamekit/card.h"
#include "gamekit/game_records.h"
#include "learning/topic_id.h"
#include "school/lesson.h"

#include <QJsonObject>
#include <QUrl>

#include <functional>
#include <memory>
#include <span>

namespace numberyard {

class Audio;
class BoardGame;
class Executor;
class GameModel;
class SeatGame;
class Ticker;

// What a pupil has earned on the railway, to be seen in play.
struct Livery {
    // An Art name. Empty for a guest.
    QString picture = {};
    // 0 for none.
    int outfit = 0;
    int carriages = 0;
};

// The teacher's assignment that a game is open for. The id is empty in free play.
struct Assigned {
    QString id = {};
    // The lesson, and the code that it came from.
    LessonChoices choices = {};
    QString code = {};
};

// Everything that a game is given.
struct GameContext {
    GameRecords records;
    // For solvers and opponents.
    Executor& executor;
    Ticker& ticker;
    Audio& audio;
    QString pupil;
    Supports supports;
    Random random;
    // The class at this device, and its pupils by name. The id is empty when there is none.
    SchoolClass schoolClass = {};
    QList<Pupil> classmates = {};
    Livery livery = {};
    Assigned assigned = {};
    // Asks for a classmate's picture password, and calls back if it is given while `asker` is there.
    std::function<void(const QString& pupil, QObject* asker, const std::function<void()>& then)> askPassword =
        {};
};

inline bool seesAny(const SchoolClass& schoolClass, const QList<Choice>& offerings) {
    return std::ranges::any_of(offerings,
                               [&](const Choice& choice) { return schoolClass.sees(choice.value); });
}

// What a game's manifest.json says of it.
struct Manifest {
    const char* id = nullptr;
    const char* module = nullptr;
    int number = 0;
};

// A game that a whole class plays at once: one model on the board, and one on each device.
struct ClassGame {
    // It begins with the id of the game that it belongs to, and "/".
    QString id;
    std::function<QString()> name;
    // An Art name.
    QString picture;
    // QML items, each with a required `game` property.
    QUrl boardView;
    QUrl seatView;
    // It is given the class's lesson, if that is of the same game.
    std::function<std::unique_ptr<BoardGame>(const GameContext&, const LessonChoices&)> board;
    std::function<std::unique_ptr<SeatGame>(const GameContext&)> seat;
};

// Something of a game's that has a stop of its own on the railway's branch lines.
struct Siding {
    QString name;
    // An Art name.
    QString picture;
    LessonChoices choices;
};

// All that the shell knows about a game.
struct GameDescriptor {
    // Called when needed, so that they follow the language.
    std::function<QString()> name;
    std::function<QString()> tagline;
    int youngest = 0;
    // 0 for no limit.
    int oldest = 0;
    // What a lesson can choose. Codes rely on the order of both lists, so only ever add at their ends.
    std::function<QList<LessonSetting>()> lessonSettings = [] { return QList<LessonSetting>(); };
    // The lesson that practises one of its topics.
    std::function<LessonChoices(TopicId)> lessonFor = [](TopicId) { return LessonChoices(); };
    // Why a class could not play a lesson as it stands; empty if it could.
    std::function<QString(SubjectRecords& school, const SchoolClass&, const LessonChoices&)> lessonObstacle =
        [](SubjectRecords&, const SchoolClass&, const LessonChoices&) { return QString(); };
    // False for a lesson that records no answers, and so can never reach a target.
    std::function<bool(const LessonChoices&)> recordsAnswers = [](const LessonChoices&) { return true; };
    // The target that fits a lesson of its own length, such as a paper. Empty for any other.
    std::function<std::optional<Assignment::Target>(const LessonChoices&)> ownTarget =
        [](const LessonChoices&) { return std::nullopt; };
    // The parts of it that a teacher can hide from a class. Each value begins with the game's id and "/".
    std::function<QList<Choice>(SubjectRecords& school)> offerings = [](SubjectRecords&) {
        return QList<Choice>();
    };
    // How many of its levels a pupil has solved.
    std::function<int(SubjectRecords& pupil)> solved = [](SubjectRecords&) { return 0; };
    std::function<QList<Siding>()> sidings = [] { return QList<Siding>(); };
    // These three are empty where there is nothing to add: to the game's name on an assignment, to the head
    // of a pupil's page, and to the topic of a round that began with those settings.
    std::function<QString(const LessonChoices&)> lessonName = [](const LessonChoices&) { return QString(); };
    std::function<QString(SubjectRecords& pupil)> standing = [](SubjectRecords&) { return QString(); };
    std::function<QString(const QJsonObject& settings, std::span<const Attempt>)> outcome =
        [](const QJsonObject&, std::span<const Attempt>) { return QString(); };
    std::function<std::unique_ptr<GameModel>(const GameContext&)> create;
    std::vector<ClassGame> classGames = {};

    // The rest follow from its manifest, and from the registry of topics. The id also names its folders.
    QString id = {};
    // What stands for it in a lesson code.
    int number = 0;
    // An Art name.
    QString picture = {};
    // A QML item with a required `game` property.
    QUrl view = {};
    std::vector<TopicId> topics = {};

    [[nodiscard]] GameDescriptor completedBy(const Manifest& manifest) const;
};

// Null if there is none.
inline const GameDescriptor* gameCalled(const QString& id, std::span<const GameDescriptor> games) {
    const auto found = std::ranges::find(games, id, &GameDescriptor::id);
    return found == games.end() ? nullptr : &*found;
}

} // namespace numberyard
