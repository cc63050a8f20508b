#include "gamekit/lessons.h"

namespace numberyard {
namespace {

LessonForm formOf(const GameDescriptor& game) {
    return {game.id, game.number, game.lessonSettings};
}

} // namespace

QString codeOf(const Lesson& lesson, std::span<const GameDescriptor> games) {
    return codeOf(lesson, formOf(*gameCalled(lesson.game, games)));
}

std::variant<Lesson, CodeFault> lessonOf(const QString& code, std::span<const GameDescriptor> games) {
    std::vector<LessonForm> forms(games.size());
    std::ranges::transform(games, forms.begin(), formOf);
    return lessonOf(code, forms);
}

std::optional<Lesson> asHeldHere(Lesson lesson, const GameDescriptor& game, SubjectRecords& school,
                                 const SchoolClass& schoolClass) {
    for (const LessonSetting& setting : game.lessonSettings()) {
        const QString named = lesson.choices.value(setting.key).value(0);
        if (!setting.made || named.isEmpty())
            continue;
        const QList<Choice> held = setting.made(school, schoolClass);
        auto found = std::ranges::find(held, named, &Choice::value);
        if (found == held.end())
            found =
                std::ranges::find_if(held, [&](const Choice& each) { return isSameMade(each.value, named); });
        if (found == held.end())
            return std::nullopt;
        lesson.choices[setting.key] = QStringList{found->value};
    }
    return lesson;
}

} // namespace numberyard
