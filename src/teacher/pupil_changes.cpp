#include "teacher/pupil_changes.h"

#include "gamekit/pupil_cards.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

PupilChanges::PupilChanges(const TeacherContext& context) : m_context(context) {
    connect(&context.school(), &School::changed, this, &PupilChanges::changed);
    connect(&context.navigation, &Navigation::changed, this, &PupilChanges::changed);
}

QStringList PupilChanges::password() const {
    QStringList pictures;
    for (const int place : pupil().password)
        pictures << u"passwords/"_s + passwordPictures().value(place);
    return pictures;
}

void PupilChanges::rename() {
    m_context.askName(pupil(), [this, id = pupil().id](const QString& given, const QString& family) {
        m_context.school().rename(id, given, family);
    });
}

void PupilChanges::choosePicture() {
    const QList<Pupil> classmates = m_context.pupils();
    const Pupil own = pupil();
    QList<DialogModel::Section> sections{{Words::tr("Free"), {}}, {Words::tr("Swap with a classmate"), {}}};
    for (const QString& picture : pupilPictures()) {
        const auto owner = std::ranges::find(classmates, picture, &Pupil::picture);
        const bool free = owner == classmates.end();
        sections[free || picture == own.picture ? 0 : 1].cards
            << Card{picture, free ? Words::tr("Free") : owner->shortName,
                    pictureOf({.id = {}, .picture = picture}), picture == own.picture};
    }
    m_context.dialog.askOneOf(Words::tr("Picture"), sections, [this, id = own.id](const QString& picture) {
        m_context.school().setPicture(id, picture);
    });
}

void PupilChanges::move() {
    QList<Card> cards = numberyard::cardsOf(m_context.school().classes(), pupil().classId);
    cards.removeIf([](const Card& card) { return card.key.isEmpty(); });
    if (!pupil().classId.isEmpty())
        cards << Card{{},
                      Words::tr("Has left the school"),
                      {},
                      false,
                      Words::tr("Their records are kept until you erase them")};
    m_context.dialog.askOne(
        Words::tr("Move to which class?"), cards, [this, id = pupil().id](const QString& classId) {
            classId.isEmpty() ? m_context.school().leave(id) : m_context.school().move(id, classId);
        });
}

} // namespace numberyard::teacher
