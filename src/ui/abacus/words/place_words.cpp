#include "ui/abacus/words/place_words.h"

#include <QCoreApplication>

namespace numberyard::abacus {
namespace {

constexpr std::array<const char*, mostRods> names{
    QT_TRANSLATE_NOOP("Place", "ones"),
    QT_TRANSLATE_NOOP("Place", "tens"),
    QT_TRANSLATE_NOOP("Place", "hundreds"),
    QT_TRANSLATE_NOOP("Place", "thousands"),
    QT_TRANSLATE_NOOP("Place", "ten thousands"),
    QT_TRANSLATE_NOOP("Place", "hundred thousands"),
    QT_TRANSLATE_NOOP("Place", "millions"),
    QT_TRANSLATE_NOOP("Place", "ten millions"),
    QT_TRANSLATE_NOOP("Place", "hundred millions"),
    QT_TRANSLATE_NOOP("Place", "billions"),
    QT_TRANSLATE_NOOP("Place", "ten billions"),
    QT_TRANSLATE_NOOP("Place", "hundred billions"),
    QT_TRANSLATE_NOOP("Place", "trillions"),
    QT_TRANSLATE_NOOP("Place", "ten trillions"),
    QT_TRANSLATE_NOOP("Place", "hundred trillions"),
    QT_TRANSLATE_NOOP("Place", "quadrillions"),
    QT_TRANSLATE_NOOP("Place", "ten quadrillions"),
    QT_TRANSLATE_NOOP("Place", "hundred quadrillions"),
};

constexpr std::array<const char*, mostRods> shortNames{
    QT_TRANSLATE_NOOP("Place, short", "1s"),   QT_TRANSLATE_NOOP("Place, short", "10s"),
    QT_TRANSLATE_NOOP("Place, short", "100s"), QT_TRANSLATE_NOOP("Place, short", "Th"),
    QT_TRANSLATE_NOOP("Place, short", "TTh"),  QT_TRANSLATE_NOOP("Place, short", "HTh"),
    QT_TRANSLATE_NOOP("Place, short", "M"),    QT_TRANSLATE_NOOP("Place, short", "TM"),
    QT_TRANSLATE_NOOP("Place, short", "HM"),   QT_TRANSLATE_NOOP("Place, short", "B"),
    QT_TRANSLATE_NOOP("Place, short", "TB"),   QT_TRANSLATE_NOOP("Place, short", "HB"),
    QT_TRANSLATE_NOOP("Place, short", "Tr"),   QT_TRANSLATE_NOOP("Place, short", "TTr"),
    QT_TRANSLATE_NOOP("Place, short", "HTr"),  QT_TRANSLATE_NOOP("Place, short", "Q"),
    QT_TRANSLATE_NOOP("Place, short", "TQ"),   QT_TRANSLATE_NOOP("Place, short", "HQ"),
};

} // namespace

QString placeName(int place) {
    return QCoreApplication::translate("Place", names.at(place));
}

QString shortPlaceName(int place) {
    return QCoreApplication::translate("Place, short", shortNames.at(place));
}

QString grouped(Value value) {
    QString text = QString::number(value);
    for (qsizetype at = text.size() - 3; at > 0 && value > 9999; at -= 3)
        text.insert(at, u'\u202f');
    return text;
}

} // namespace numberyard::abacus
