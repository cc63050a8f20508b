#include "teacher/class_model.h"

#include "gamekit/pupil_cards.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

ClassModel::ClassModel(const TeacherContext& context) : m_context(context) {
    connect(&context.classroom, &Classroom::changed, this, &ClassModel::changed);
    // The class may be in hand only as the first, and another that arrives or a new name would change that.
    const auto hold = [&context] {
        if (!context.classId().isEmpty())
            context.classroom.choose(context.classId());
    };
    connect(&context.school(), &School::changed, this, hold);
    hold();
}

void ClassModel::chooseClass() {
    const bool covering = m_context.navigation.isCovering();
    const School& school = m_context.school();
    QList<Card> cards =
        numberyard::cardsOf(covering ? school.taughtClasses() : school.classes(), m_context.classId());
    if (!covering)
        cards << Card{u"new"_s, Words::tr("New class"), u"common/icons/plus"_s};
    m_context.dialog.askOne(Words::tr("Classes"), cards, [this](const QString& id) {
        id == "new"_L1 ? addClass() : m_context.classroom.choose(id);
    });
}

void ClassModel::addClass() {
    if (m_context.navigation.isCovering() || !m_context.mayChangeTheSchool(Words::tr("New class")))
        return;
    m_context.askClassName(Words::tr("Name of the class"), {}, QString(), [this](const QString& name) {
        m_context.school().enrol(name, {});
        m_context.classroom.choose(m_context.school().classNamed(name).id);
        m_context.navigation.go(Navigation::Page::Pupils);
    });
}

void ClassModel::change() {
    const SchoolClass own = m_context.classroom.current();
    const QList<Card> cards{
        {u"rename"_s, Words::tr("Rename class"), u"common/icons/pencil"_s},
        own.hasPasswords
            ? Card{u"passwords"_s, Words::tr("Switch picture passwords off"), u"common/icons/unlock"_s, false,
                   Words::tr("A child signs in by tapping their own picture")}
            : Card{u"passwords"_s, Words::tr("Switch picture passwords on"), u"common/icons/lock"_s, false,
                   Words::tr("Each child gets one. Their sign-in cards are under Print.")},
        {u"erase"_s, Words::tr("Erase class"), u"common/icons/bin"_s}};
    m_context.dialog.askOne(own.name, cards, [this, own](const QString& key) {
        if (key == "rename"_L1)
            rename();
        else if (key == "passwords"_L1)
            m_context.school().setPasswords(own.id, !own.hasPasswords);
        else
            erase();
    });
}

void ClassModel::erase() {
    const int count = static_cast<int>(m_context.pupils().size());
    m_context.dialog.confirm(
        isReal() ? Words::tr("Erase %1?").arg(name()) : Words::tr("Erase all who have left?"),
        isReal()
            ? Words::tr("The class, its %n pupil(s) and all their answers go for good, from the "
                        "backups on this device too.",
                        nullptr, count)
            : Words::tr("%n pupil(s) and all their answers go for good, from the backups on this device too.",
                        nullptr, count),
        Words::tr("Erase"), [this, id = m_context.classId()] { m_context.school().eraseClass(id); });
}

void ClassModel::rename() {
    // The name might be another class's.
    if (!m_context.mayChangeTheSchool(Words::tr("Rename class")))
        return;
    const QString id = m_context.classId();
    m_context.askClassName(Words::tr("Name of the class"), name(), id,
                           [this, id](const QString& typed) { m_context.school().renameClass(id, typed); });
}

} // namespace numberyard::teacher
