#include "teacher/class_model.h"

#include "gamekit/pupil_cards.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

ClassModel::ClassModel(const TeacherContext& context)
    : m_context(context), m_guests(context.records().of(theGuest().ids)) {
    connect(m_guests.get(), &SubjectRecords::loaded, this, &ClassModel::changed);
    connect(&context.records(), &Records::playChanged, this, [this](const QStringList& subjects) {
        if (subjects.contains(guestPupil))
            emit changed();
    });
    connect(&context.classroom, &Classroom::changed, this, &ClassModel::changed);
    // The class may be in hand only as the first, and another that arrives or a new name would change that.
    const auto hold = [&context] {
        if (!context.classId().isEmpty())
            context.classroom.choose(context.classId());
    };
    connect(&context.school(), &School::changed, this, hold);
    hold();
}

QList<Card> ClassModel::pupils() const {
    QList<Card> cards = numberyard::cardsOf(m_context.pupils());
    if (!cards.isEmpty() && m_guests->answerCount() > 0)
        cards << guestCard();
    return cards;
}

void ClassModel::chooseClass() {
    QList<Card> cards = numberyard::cardsOf(m_context.school().classes(), m_context.classId());
    cards << Card{u"new"_s, Words::tr("New class"), u"common/icons/plus"_s};
    m_context.dialog.askOne(Words::tr("Classes"), cards, [this](const QString& id) {
        id == "new"_L1 ? addClass() : m_context.classroom.choose(id);
    });
}

void ClassModel::addClass() {
    m_context.askClassName(Words::tr("Name of the class"), {}, QString(), [this](const QString& name) {
        m_context.school().enrol(name, {});
        m_context.classroom.choose(m_context.school().classNamed(name).id);
    });
}

void ClassModel::rename() {
    askNewName(Words::tr("Name of the class"), name());
}

void ClassModel::moveUp() {
    askNewName(Words::tr("Name for next year"), nameNextYear(name()));
}

void ClassModel::erase() {
    m_context.dialog.confirm(
        Words::tr("Erase %1?").arg(name()),
        Words::tr("The class, its %n pupil(s) and all their answers go for good, from the "
                  "backups on this device too.",
                  nullptr, static_cast<int>(m_context.pupils().size())),
        Words::tr("Erase"), [this, id = m_context.classId()] { m_context.school().eraseClass(id); });
}

void ClassModel::addPupil() {
    m_context.askName({}, [this, id = m_context.classId()](const QString& given, const QString& family) {
        m_context.school().addPupil(id, given, family);
        addPupil();
    });
}

void ClassModel::askNewName(const QString& title, const QString& name) {
    const QString id = m_context.classId();
    m_context.askClassName(title, name, id,
                           [this, id](const QString& typed) { m_context.school().renameClass(id, typed); });
}

} // namespace numberyard::teacher
