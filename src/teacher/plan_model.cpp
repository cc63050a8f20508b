#include "teacher/plan_model.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

PlanModel::PlanModel(const TeacherContext& context) : m_context(context) {
    connect(&context.classroom, &Classroom::changed, this, &PlanModel::changed);
    chooseGame(context.games.front().id);
}

QList<Card> PlanModel::games() const {
    QList<Card> cards;
    for (const GameDescriptor& game : m_context.games)
        cards << Card{game.id, game.name(), game.picture, game.id == m_lesson.game};
    return cards;
}

QList<Card> PlanModel::settings() const {
    const LessonChoices chosen = lesson().choices;
    QList<Card> cards;
    for (const LessonSetting& setting : lessonSettings()) {
        if (!setting.applies(m_lesson.choices))
            continue;
        QStringList names;
        for (const Choice& choice : setting.choices) {
            if (chosen[setting.key].contains(choice.value))
                names << choice.name;
        }
        cards << Card{setting.key, setting.name, {}, false, names.join(u", "_s)};
    }
    return cards;
}

QString PlanModel::obstacle() const {
    const SchoolClass schoolClass = m_context.classroom.current();
    bool seen = schoolClass.sees(m_lesson.game);
    for (const QStringList& values : m_lesson.choices) {
        for (const QString& value : values)
            seen = seen && schoolClass.sees(m_lesson.game + u'/' + value);
    }
    if (!seen)
        return Words::tr("This is hidden from the class. Tick it under Games.");
    return gameCalled(m_lesson.game, m_context.games)
        ->lessonObstacle(*m_context.shared, schoolClass, m_lesson.choices);
}

bool PlanModel::isSet() const {
    const std::optional<Lesson> set = lessonSet();
    return set && codeOf(*set, m_context.games) == code();
}

void PlanModel::load() {
    if (const std::optional<Lesson> set = lessonSet()) {
        chooseGame(set->game);
        m_lesson.choices.insert(set->choices);
        emit changed();
    }
}

void PlanModel::chooseGame(const QString& id) {
    m_lesson = {id};
    for (const LessonSetting& setting : lessonSettings()) {
        // Of a long list, the first that has a short code.
        const auto usual =
            std::ranges::find(setting.choices, setting.shortList.value(0, -1), &Choice::number);
        m_lesson.choices[setting.key] =
            QStringList{(setting.shortList.isEmpty() ? setting.choices.first() : *usual).value};
    }
    emit changed();
}

void PlanModel::chooseSetting(const QString& key) {
    const QList<LessonSetting> all = lessonSettings();
    const auto setting = std::ranges::find(all, key, &LessonSetting::key);
    if (setting == all.end())
        return;
    const auto take = [this, key](const QStringList& values) {
        m_lesson.choices[key] = values;
        emit changed();
    };
    const QList<Card> cards = cardsOf(setting->choices, lesson().choices[key]);
    if (setting->several)
        m_context.dialog.askSeveral(setting->name, cards, take);
    else
        m_context.dialog.askOne(setting->name, Look::Names, cards,
                                [take](const QString& value) { take({value}); });
}

void PlanModel::toggle() {
    const QString wanted = isSet() ? QString() : code();
    const QString classId = m_context.classId();
    m_context.classroom.choose(classId);
    // With no class, the lesson belongs to this device, for today.
    m_context.classroom.setTypedLesson(classId.isEmpty() ? wanted : QString());
    if (!classId.isEmpty())
        m_context.school().setLesson(classId, wanted);
}

QList<LessonSetting> PlanModel::lessonSettings() const {
    QList<LessonSetting> settings = gameCalled(m_lesson.game, m_context.games)->lessonSettings();
    for (LessonSetting& setting : settings) {
        if (setting.made)
            setting.choices = setting.made(*m_context.shared, m_context.classroom.current());
    }
    settings.removeIf([](const LessonSetting& setting) { return setting.choices.isEmpty(); });
    return settings;
}

Lesson PlanModel::lesson() const {
    Lesson whole{m_lesson.game};
    for (const LessonSetting& setting : lessonSettings()) {
        const QStringList chosen = m_lesson.choices[setting.key];
        const bool stands =
            !setting.made || std::ranges::count(setting.choices, chosen.value(0), &Choice::value) > 0;
        whole.choices[setting.key] = stands ? chosen : QStringList{setting.choices.first().value};
    }
    return whole;
}

std::optional<Lesson> PlanModel::lessonSet() const {
    const auto set = lessonOf(m_context.classroom.lesson(), m_context.games);
    const Lesson* found = std::get_if<Lesson>(&set);
    return found ? asHeldHere(*found, *gameCalled(found->game, m_context.games), *m_context.shared,
                              m_context.classroom.current())
                 : std::nullopt;
}

} // namespace numberyard::teacher
