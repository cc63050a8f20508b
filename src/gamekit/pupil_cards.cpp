#include "gamekit/pupil_cards.h"

#include "ui/fonts/fonts.h"

namespace numberyard {

QString pictureOf(const Pupil& pupil) {
    return QStringLiteral("pupils/") + (pupil.picture.isEmpty() ? QStringLiteral("guest") : pupil.picture);
}

QList<Card> cardsOf(const QList<Pupil>& pupils, const QString& chosen) {
    QList<Card> cards;
    for (const Pupil& pupil : pupils) {
        fonts::cover(pupil.fullName());
        cards << Card{pupil.id, pupil.shortName, pictureOf(pupil), pupil.id == chosen};
    }
    return cards;
}

QList<Card> cardsOf(const QList<SchoolClass>& classes, const QString& chosen) {
    QList<Card> cards;
    for (const SchoolClass& each : classes) {
        fonts::cover(each.name);
        cards << Card{each.id, each.name, {}, each.id == chosen};
    }
    return cards;
}

} // namespace numberyard
