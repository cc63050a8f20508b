#include "teacher/offer_model.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

OfferModel::OfferModel(const TeacherContext& context) : m_context(context) {
    connect(&context.classroom, &Classroom::changed, this, &OfferModel::changed);
}

QList<Card> OfferModel::games() const {
    QList<Card> cards;
    for (const GameDescriptor& game : m_context.games)
        cards << Card{game.id, game.name(), game.picture, m_context.classroom.current().sees(game.id)};
    return cards;
}

QList<Card> OfferModel::parts() const {
    const SchoolClass schoolClass = m_context.classroom.current();
    QList<Card> cards;
    for (const GameDescriptor& game : m_context.games) {
        for (const Choice& part :
             schoolClass.sees(game.id) ? game.offerings(*m_context.shared) : QList<Choice>())
            cards << Card{part.value, part.name, {}, schoolClass.sees(part.value), game.name()};
    }
    return cards;
}

QString OfferModel::pace() const {
    const QList<Card> cards = paces();
    const auto chosen = std::ranges::find_if(cards, &Card::on);
    return (chosen == cards.end() ? cards.first() : *chosen).text;
}

void OfferModel::toggle(const QString& key) {
    const bool seen = m_context.classroom.current().sees(key);
    const QList<Card> all = games();
    if (seen && std::ranges::none_of(all, [&](const Card& game) { return game.on && game.key != key; }))
        m_context.dialog.tell(Words::tr("Keep one game"),
                              Words::tr("A class needs at least one game to play."));
    else
        m_context.school().setHidden(m_context.classId(), key, seen);
}

void OfferModel::choosePace() {
    m_context.dialog.askOne(
        Words::tr("Pace of the race"), paces(),
        [this, id = m_context.classId()](const QString& pace) { m_context.school().setPace(id, pace); });
}

QList<Card> OfferModel::paces() const {
    QList<Choice> choices{{{}, Words::tr("Each pupil chooses")}};
    for (const GameDescriptor& game : m_context.games) {
        for (const LessonSetting& setting : game.lessonSettings()) {
            if (setting.key == "pace"_L1)
                choices += setting.choices;
        }
    }
    return cardsOf(choices, {m_context.classroom.current().pace});
}

} // namespace numberyard::teacher
