#include "teacher/plan_model.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

PlanModel::PlanModel(const Desk& desk) : m_desk(desk) {
    connect(&desk.classroom, &Classroom::changed, this, &PlanModel::changed);
    chooseGame(desk.games.front().id);
}

QList<Card> PlanModel::games() const {
    QList<Card> cards;
    for (const GameDescriptor& game : m_desk.games)
        cards << Card{game.id, game.name(), game.picture, game.id == m_lesson.game};
    return cards;
}

QList<Card> PlanModel::settings() const {
    QList<Card> cards;
    for (const LessonSetting& setting : lessonSettings()) {
        if (!setting.applies(m_lesson.choices))
            continue;
        QStringList names;
        for (const Choice& choice : setting.choices) {
            if (m_lesson.choices[setting.key].contains(choice.value))
                names << choice.name;
        }
        cards << Card{setting.key, setting.name, {}, false, names.join(u", "_s)};
    }
    return cards;
}

QString PlanModel::obstacle() const {
    const SchoolClass schoolClass = m_desk.classroom.current();
    bool seen = schoolClass.sees(m_lesson.game);
    for (const QStringList& values : m_lesson.choices) {
        for (const QString& value : values)
            seen = seen && schoolClass.sees(m_lesson.game + u'/' + value);
    }
    if (!seen)
        return Words::tr("This is hidden from the class. Tick it under Games.");
    return gameCalled(m_lesson.game, m_desk.games)
        ->lessonObstacle(*m_desk.shared, schoolClass, m_lesson.choices);
}

bool PlanModel::isSet() const {
    const auto set = lessonOf(m_desk.classroom.lesson(), m_desk.games);
    return std::holds_alternative<Lesson>(set) && codeOf(std::get<Lesson>(set), m_desk.games) == code();
}

void PlanModel::load() {
    const auto set = lessonOf(m_desk.classroom.lesson(), m_desk.games);
    if (const Lesson* lesson = std::get_if<Lesson>(&set)) {
        chooseGame(lesson->game);
        m_lesson.choices.insert(lesson->choices);
        emit changed();
    }
}

void PlanModel::chooseGame(const QString& id) {
    m_lesson = {id};
    for (const LessonSetting& setting : lessonSettings())
        m_lesson.choices[setting.key] = QStringList{setting.choices.first().value};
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
    const QList<Card> cards = cardsOf(setting->choices, m_lesson.choices[key]);
    if (setting->several)
        m_desk.dialog.askSeveral(setting->name, cards, take);
    else
        m_desk.dialog.askOne(setting->name, Look::Names, cards,
                             [take](const QString& value) { take({value}); });
}

void PlanModel::toggle() {
    const QString wanted = isSet() ? QString() : code();
    const QString classId = m_desk.classId();
    m_desk.classroom.choose(classId);
    // With no class, the lesson belongs to this device, for today.
    m_desk.classroom.setTypedLesson(classId.isEmpty() ? wanted : QString());
    if (!classId.isEmpty())
        m_desk.school().setLesson(classId, wanted);
}

QList<LessonSetting> PlanModel::lessonSettings() const {
    return gameCalled(m_lesson.game, m_desk.games)->lessonSettings();
}

} // namespace numberyard::teacher
