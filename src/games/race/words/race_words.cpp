#include "games/race/words/race_words.h"

#include <QCoreApplication>

namespace numberyard::race {

QString gameName() {
    return QCoreApplication::translate("Race", "Complement Race");
}

QString gameTagline() {
    return QCoreApplication::translate("Race", "Make 5 and 10. Beat the robots!");
}

QString solvedText(const Fact& fact) {
    constexpr std::array signs{u'+', u'×', u'÷'};
    return QStringLiteral("%1 %2 %3 = %4")
        .arg(fact.first)
        .arg(QChar(signs.at(static_cast<std::size_t>(fact.operation))))
        .arg(fact.second)
        .arg(fact.result);
}

QString noteText(EventKind kind, const Fact& fact) {
    const QString text = kind == EventKind::Mastered
                             ? QCoreApplication::translate("Race", "You know %1 by heart!")
                             : QCoreApplication::translate("Race", "%1 is a tricky one. You'll get it!");
    return text.arg(solvedText(fact));
}

} // namespace numberyard::race
