#include "teacher/class_model.h"

#include "session/pupil_cards.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

ClassModel::ClassModel(const Desk& desk) : m_desk(desk), m_guests(desk.records().of(theGuest().ids)) {
    connect(m_guests.get(), &SubjectRecords::loaded, this, &ClassModel::changed);
    connect(&desk.records(), &Records::playChanged, this, [this](const QStringList& subjects) {
        if (subjects.contains(guestPupil))
            emit changed();
    });
    connect(&desk.classroom, &Classroom::changed, this, &ClassModel::changed);
    // The class may be in hand only as the first, and another that arrives or a new name would change that.
    const auto hold = [&desk] {
        if (!desk.classId().isEmpty())
            desk.classroom.choose(desk.classId());
    };
    connect(&desk.school(), &School::changed, this, hold);
    hold();
}

QList<Card> ClassModel::pupils() const {
    QList<Card> cards = numberyard::cardsOf(m_desk.pupils());
    if (!cards.isEmpty() && m_guests->answerCount() > 0)
        cards << guestCard();
    return cards;
}

void ClassModel::chooseClass() {
    QList<Card> cards = numberyard::cardsOf(m_desk.school().classes(), m_desk.classId());
    cards << Card{u"new"_s, Words::tr("New class"), u"common/icons/plus"_s};
    m_desk.dialog.askOne(Words::tr("Classes"), Look::Names, cards, [this](const QString& id) {
        id == "new"_L1 ? addClass() : m_desk.classroom.choose(id);
    });
}

void ClassModel::addClass() {
    m_desk.askClassName(Words::tr("Name of the class"), {}, QString(), [this](const QString& name) {
        m_desk.school().enrol(name, {});
        m_desk.classroom.choose(m_desk.school().classNamed(name).id);
    });
}

void ClassModel::rename() {
    askNewName(Words::tr("Name of the class"), name());
}

void ClassModel::moveUp() {
    askNewName(Words::tr("Name for next year"), nameNextYear(name()));
}

void ClassModel::erase() {
    m_desk.dialog.confirm(Words::tr("Erase %1?").arg(name()),
                          Words::tr("The class, its %n pupil(s) and all their answers go for good, from the "
                                    "backups on this device too.",
                                    nullptr, static_cast<int>(m_desk.pupils().size())),
                          Words::tr("Erase"),
                          [this, id = m_desk.classId()] { m_desk.school().eraseClass(id); });
}

void ClassModel::addPupil() {
    m_desk.askName({}, [this, id = m_desk.classId()](const QString& given, const QString& family) {
        m_desk.school().addPupil(id, given, family);
        addPupil();
    });
}

void ClassModel::askNewName(const QString& title, const QString& name) {
    const QString id = m_desk.classId();
    m_desk.askClassName(title, name, id,
                        [this, id](const QString& typed) { m_desk.school().renameClass(id, typed); });
}

} // namespace numberyard::teacher
