#include "games/photon/model/descriptor.h"

#include "games/photon/model/photon_model.h"
#include "games/photon/model/show_mirrors.h"
#include "games/photon/words/campaign.h"
#include "games/photon/words/forge_words.h"
#include "games/photon/words/photon_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

struct PhotonLesson {
    Q_DECLARE_TR_FUNCTIONS(PhotonLesson)
};

// All of them, as one choice.
QList<Choice> puzzlesToChoose(SubjectRecords& school, const SchoolClass& schoolClass) {
    QStringList ids;
    for (const Choice& puzzle : offerings(school)) {
        if (schoolClass.sees(puzzle.value))
            ids << puzzle.value;
    }
    ids.sort();
    if (ids.isEmpty())
        return {};
    return {{madeValue("puzzles", ids.join(u' ').toStdString()), QString::number(ids.size())}};
}

QString lessonName(const LessonChoices& lesson) {
    const std::optional<forge::World> world =
        fromName<forge::World>(lesson[u"world"_s].value(0).toStdString());
    if (lesson[u"mode"_s].contains(u"worlds"))
        return world ? forge::worldName(*world) : PhotonLesson::tr("Worlds");
    return lesson[u"mode"_s].contains(u"numbers") ? PhotonLesson::tr("Endless with numbers") : QString();
}

std::optional<Assignment::Target> ownTarget(const LessonChoices& lesson) {
    return lesson[u"mode"_s].contains(u"worlds")
               ? std::optional<Assignment::Target>({Assignment::Unit::RightAnswers, forge::levelsInAWorld})
               : std::nullopt;
}

QString worldsWon(SubjectRecords& pupil) {
    const Kept<CampaignProgress> progress(pupil, {Shelf::Progress, u"photon/worlds"_s});
    return progress->levels.empty() ? QString()
                                    : PhotonLesson::tr("Photon Forge's worlds: %1 of %2 levels")
                                          .arg(progress->levels.size())
                                          .arg(WorldsModel::levelCount());
}

} // namespace

QList<LessonSetting> lessonSettings() {
    QList<Choice> levels{{u"next"_s, PhotonLesson::tr("Each pupil's next")}};
    for (const CampaignLevel& level : campaign()) {
        const QString number = QString::number(level.puzzle.id);
        levels << Choice{number, PhotonLesson::tr("%1. %2").arg(number, level.title())};
    }
    QList<Choice> worlds{levels.first()};
    for (const forge::World world : forge::allWorlds())
        worlds << Choice{snapshot::textOf(world), forge::worldName(world)};
    return {{u"mode"_s,
             PhotonLesson::tr("Way to play"),
             {{u"campaign"_s, PhotonLesson::tr("Campaign")},
              {u"endless"_s, PhotonLesson::tr("Endless")},
              {u"class"_s, PhotonLesson::tr("Class puzzles")},
              {u"worlds"_s, PhotonLesson::tr("Worlds")},
              {u"numbers"_s, PhotonLesson::tr("Endless with numbers")}}},
            {u"level"_s, PhotonLesson::tr("Campaign"), levels, false,
             [](const LessonChoices& lesson) { return lesson[u"mode"_s].contains(u"campaign"); }},
            {u"world"_s, PhotonLesson::tr("Worlds"), worlds, false,
             [](const LessonChoices& lesson) { return lesson[u"mode"_s].contains(u"worlds"); }},
            {.key = u"puzzles"_s,
             .name = PhotonLesson::tr("Class puzzles"),
             .choices = {},
             .applies = [](const LessonChoices& lesson) { return lesson[u"mode"_s].contains(u"class"); },
             .made = puzzlesToChoose}};
}

LessonChoices lessonFor(TopicId topic) {
    if (const std::optional<forge::World> world = forge::worldOf(topic))
        return {{u"mode"_s, {u"worlds"_s}}, {u"world"_s, {snapshot::textOf(*world)}}};
    return {{u"mode"_s, {u"campaign"_s}}, {u"level"_s, {u"next"_s}}};
}

Kept<ClassPuzzles> puzzlesIn(SubjectRecords& school) {
    return {school, {Shelf::Progress, u"photon/puzzles"_s}};
}

QString offeringOf(const ClassPuzzle& puzzle) {
    return u"photon/"_s + QString::fromStdString(puzzle.id);
}

QString classPuzzleName(int number) {
    return PhotonLesson::tr("Class puzzle %1").arg(number);
}

QString lessonObstacle(SubjectRecords& school, const SchoolClass& schoolClass, const LessonChoices& lesson) {
    if (!lesson[u"mode"_s].contains(u"class") || seesAny(schoolClass, offerings(school)))
        return {};
    return PhotonLesson::tr("There are none yet. Make them in Photon Forge's Workshop.");
}

QList<Choice> offerings(SubjectRecords& school) {
    const Kept<ClassPuzzles> puzzles = puzzlesIn(school);
    QList<Choice> choices;
    for (int number = 1; const ClassPuzzle& puzzle : puzzles->items)
        choices << Choice{offeringOf(puzzle), classPuzzleName(number++)};
    return choices;
}

int levelsSolved(SubjectRecords& pupil) {
    std::ptrdiff_t solved = 0;
    for (const QString& topic : {u"photon/campaign"_s, u"photon/worlds"_s}) {
        const Kept<CampaignProgress> progress(pupil, {Shelf::Progress, topic});
        solved +=
            std::ranges::count_if(progress->levels, [](const auto& level) { return level.second.stars > 0; });
    }
    return static_cast<int>(solved);
}

GameDescriptor descriptor() {
    return {.name = gameName,
            .tagline = gameTagline,
            .youngest = 7,
            .oldest = 0,
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .lessonObstacle = lessonObstacle,
            .ownTarget = ownTarget,
            .offerings = offerings,
            .solved = levelsSolved,
            .lessonName = lessonName,
            .standing = worldsWon,
            .create = [](const GameContext& context) { return std::make_unique<PhotonModel>(context); },
            .classGames = {classGameOf<MirrorBoard, MirrorSeat>(
                u"photon/show-me"_s, [] { return PhotonLesson::tr("Show me: mirrors"); },
                u"photon/cards/puzzle"_s, u"Photon"_s)}};
}

} // namespace numberyard::photon
