#include "base/snapshot.h"
#include "games/race/model/race_model.h"
#include "games/race/words/race_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

QList<Choice> skillChoices(QString (*valueOf)(Skill)) {
    QList<Choice> choices;
    for (const Skill skill : factSkills)
        choices << Choice{valueOf(skill), skillName(skill)};
    return choices;
}

QStringList everyTable() {
    QStringList tables;
    for (int table = firstTable; table <= lastTable; ++table)
        tables << QString::number(table);
    return tables;
}

bool usesTables(const LessonChoices& lesson) {
    const QStringList sets = lesson[u"sets"_s];
    return sets.contains(snapshot::textOf(Skill::TimesTables)) ||
           sets.contains(snapshot::textOf(Skill::Divisions));
}

QList<LessonSetting> lessonSettings() {
    QList<Choice> tables;
    for (const QString& table : everyTable())
        tables << Choice{table, table};
    QList<Choice> styles;
    for (const Style style : {Style::Endurance, Style::Survival, Style::Sprint})
        styles << Choice{snapshot::textOf(style), styleName(style)};
    QList<Choice> paces;
    for (const PaceName pace :
         {PaceName::Auto, PaceName::Preschool, PaceName::Kindergarten, PaceName::Relaxed, PaceName::Slow,
          PaceName::Normal, PaceName::Fast, PaceName::Expert})
        paces << Choice{snapshot::textOf(pace), paceName(pace)};
    const LessonHeadings headings = lessonHeadings();
    return {{u"sets"_s, headings.sets, skillChoices(snapshot::textOf<Skill>), true},
            {u"tables"_s, headings.tables, tables, true, usesTables},
            {u"style"_s, headings.style, styles},
            {u"pace"_s, headings.pace, paces}};
}

LessonChoices lessonFor(Skill skill) {
    LessonChoices lesson{{u"sets"_s, {snapshot::textOf(skill)}}};
    // The skill is not mastered until every table is.
    if (skill == Skill::TimesTables || skill == Skill::Divisions)
        lesson[u"tables"_s] = everyTable();
    return lesson;
}

} // namespace

GameDescriptor RaceModel::descriptor() {
    return {.id = gameId,
            .name = gameName,
            .tagline = gameTagline,
            .picture = u"race/cards/home"_s,
            .youngest = 4,
            .oldest = 9,
            .skills = {factSkills.begin(), factSkills.end()},
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .offerings = [](SubjectRecords&) { return skillChoices(ChoiceModel::offeringOf); },
            .view = QUrl(u"qrc:/qt/qml/Numberyard/Race/RaceGame.qml"_s),
            .create = [](const GameContext& context) { return std::make_unique<RaceModel>(context); }};
}

} // namespace numberyard::race
