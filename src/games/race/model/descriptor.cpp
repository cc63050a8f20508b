#include "games/race/model/descriptor.h"

#include "base/snapshot.h"
#include "games/race/model/crew_model.h"
#include "games/race/model/race_model.h"
#include "games/race/model/seat_model.h"
#include "games/race/model/show_me_model.h"
#include "games/race/words/race_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

QList<Choice> topicChoices(QString (*valueOf)(TopicId)) {
    QList<Choice> choices;
    for (const TopicId topic : allStations())
        choices << Choice{valueOf(topic), topicName(topic), static_cast<int>(topic)};
    return choices;
}

QStringList everyTable() {
    QStringList tables;
    for (int table = firstTable; table <= lastTable; ++table)
        tables << QString::number(table);
    return tables;
}

bool usesTables(const LessonChoices& lesson) {
    return std::ranges::any_of(allStations(), [&](TopicId topic) {
        return hasTables(topic) && lesson[u"sets"_s].contains(snapshot::textOf(topic));
    });
}

// The tables check has its own questions and pace. Its codes hold them all the same.
bool isARace(const LessonChoices& lesson) {
    return !lesson[u"style"_s].contains(RaceModel::checkStyle);
}

bool isAlways(const LessonChoices& /*unused*/) {
    return true;
}

// The sets of the first release, in the order that its codes gave them bits.
QList<int> setsOfShortCodes() {
    using enum TopicId;
    QList<int> numbers;
    for (const TopicId topic :
         {BondsOfFive, BondsOfTen, Doubles, Halves, BondsOfTwenty, BondsOfHundred, TimesTables, Divisions})
        numbers << static_cast<int>(topic);
    return numbers;
}

QList<LessonSetting> lessonSettings() {
    QList<Choice> tables;
    for (const QString& table : everyTable())
        tables << Choice{table, table};
    QList<Choice> styles;
    for (const Style style : {Style::Endurance, Style::Survival, Style::Sprint})
        styles << Choice{snapshot::textOf(style), styleName(style)};
    for (const Trip::Kind stage : {Trip::Kind::Learn, Trip::Kind::Prove})
        styles << Choice{snapshot::textOf(stage), stageName(stage)};
    styles << Choice{RaceModel::checkStyle, checkName()};
    QList<Choice> paces;
    for (const PaceName pace :
         {PaceName::Auto, PaceName::Preschool, PaceName::Kindergarten, PaceName::Relaxed, PaceName::Slow,
          PaceName::Normal, PaceName::Fast, PaceName::Expert})
        paces << Choice{snapshot::textOf(pace), paceName(pace)};
    const LessonHeadings headings = lessonHeadings();
    return {
        {.key = u"sets"_s,
         .name = headings.sets,
         .choices = topicChoices(snapshot::textOf<TopicId>),
         .several = true,
         .applies = isARace,
         .shortList = setsOfShortCodes(),
         .coded = isAlways},
        {.key = u"tables"_s,
         .name = headings.tables,
         .choices = tables,
         .several = true,
         .applies = [](const LessonChoices& lesson) { return isARace(lesson) && usesTables(lesson); },
         .coded = usesTables},
        {u"style"_s, headings.style, styles},
        {.key = u"pace"_s, .name = headings.pace, .choices = paces, .applies = isARace, .coded = isAlways}};
}

LessonChoices lessonFor(TopicId topic) {
    LessonChoices lesson{{u"sets"_s, {snapshot::textOf(topic)}}};
    // The topic is not mastered until every table is.
    if (hasTables(topic))
        lesson[u"tables"_s] = everyTable();
    return lesson;
}

QList<Siding> sidings() {
    return {{checkName(), u"railway/icons/check"_s, {{u"style"_s, {RaceModel::checkStyle}}}},
            {kitName(), u"railway/icons/kit"_s, {{u"style"_s, {RaceModel::kitStyle}}}}};
}

std::vector<ClassGame> classGames() {
    const auto view = [](const char* name) {
        return QUrl(u"qrc:/qt/qml/Numberyard/Race/%1.qml"_s.arg(QLatin1StringView(name)));
    };
    const auto crew = [](bool inTeams) {
        return [inTeams](const GameContext& context, const LessonChoices& lesson) {
            return std::make_unique<CrewModel>(context, lesson, inTeams);
        };
    };
    const auto seat = [](bool showMe) {
        return [showMe](const GameContext& context) { return std::make_unique<SeatModel>(context, showMe); };
    };
    const auto asking = [](const GameContext& context, const LessonChoices& lesson) {
        return std::make_unique<ShowMeModel>(context, lesson);
    };
    return {{u"race/class-train"_s, classTrainName, u"race/icons/class-train"_s, view("RoomTrain"),
             view("RoomSeat"), crew(false), seat(false)},
            {u"race/teams"_s, teamRaceName, u"race/icons/teams"_s, view("RoomTeams"), view("RoomSeat"),
             crew(true), seat(false)},
            {u"race/show-me"_s, showMeName, u"race/icons/whole-class"_s, view("RoomShowMe"), view("RoomSeat"),
             asking, seat(true)}};
}

} // namespace

GameDescriptor descriptor() {
    return {.name = gameName,
            .tagline = gameTagline,
            .youngest = 4,
            .oldest = 11,
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .ownTarget =
                [](const LessonChoices& lesson) {
                    return isARace(lesson) ? std::nullopt
                                           : std::optional<Assignment::Target>(
                                                 {Assignment::Unit::Answers, TablesCheck::questions});
                },
            .offerings = [](SubjectRecords&) { return topicChoices(ChoiceModel::offeringOf); },
            .sidings = sidings,
            .create = [](const GameContext& context) { return std::make_unique<RaceModel>(context); },
            .classGames = classGames()};
}

} // namespace numberyard::race
