#include "games/soroban/model/ladder_model.h"

#include "games/soroban/words/lesson_words.h"
#include "games/soroban/words/written_words.h"
#include "school/words/figure_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::soroban {

Card LadderModel::beltOf(int kyu) const {
    return {.key = QString::number(kyu),
            .text = kyuName(kyu),
            .picture = u"soroban/belts/kyu-%1"_s.arg(kyu),
            .on = m_won->hasPassed(kyu),
            .detail = beltName(kyu)};
}

QList<Card> LadderModel::belts() const {
    QList<Card> cards;
    for (int kyu = firstKyu; kyu >= 1; --kyu)
        cards << beltOf(kyu);
    return cards;
}

QList<Card> LadderModel::road() const {
    QList<Card> cards;
    for (const Fade fade : roadSteps)
        cards << Card{.key = snapshot::textOf(fade),
                      .text = fadeName(fade),
                      .picture = u"soroban/road/"_s + snapshot::textOf(fade),
                      .on = m_won->hasPassed(fade)};
    return cards;
}

int LadderModel::nextKyu() const {
    int kyu = 1;
    while (kyu < firstKyu && !m_won->hasPassed(kyu + 1) && !m_won->hasPassed(kyu))
        ++kyu;
    return kyu;
}

QString LadderModel::nextStep() const {
    const auto* const step = std::find_if(roadSteps.data(), &roadSteps.back(),
                                          [this](Fade fade) { return !m_won->hasPassed(fade); });
    return snapshot::textOf(*step);
}

QList<Card> LadderModel::parts() const {
    const Grade& grade = gradeOf(m_kyu);
    // Always the same examples.
    Random random(static_cast<std::uint64_t>(m_kyu));
    const std::vector<Task> paper = paperOf(m_kyu, random);
    const int columns = Grade::columns;
    const int products = grade.products;
    const int quotients = grade.quotients;
    QList<Card> cards{{.text = QCoreApplication::translate("Kyu", "%n column(s)", nullptr, columns),
                       .picture = u"plus"_s,
                       .detail = QCoreApplication::translate("Kyu", "%1 numbers like %2")
                                     .arg(grade.rows)
                                     .arg(decimalText({paper.front().column.front().size}))},
                      {.text = QCoreApplication::translate("Kyu", "%n product(s)", nullptr, products),
                       .picture = u"times"_s,
                       .detail = questionText(paper.at(columns + 1))}};
    if (quotients > 0)
        cards << Card{.text = QCoreApplication::translate("Kyu", "%n quotient(s)", nullptr, quotients),
                      .picture = u"divide"_s,
                      .detail = questionText(paper.back())};
    return cards;
}

QString LadderModel::terms() const {
    const Grade& grade = gradeOf(m_kyu);
    const int minutes = grade.minutes;
    const QString pass = QCoreApplication::translate("Kyu", "Pass with %1 of %2 marks.")
                             .arg(grade.pass)
                             .arg(grade.fullMarks());
    return m_timed
               ? QCoreApplication::translate("Kyu", "You have %n minute(s).", nullptr, minutes) + u' ' + pass
               : pass;
}

QString LadderModel::best() const {
    const int score = m_won->of(m_kyu).score;
    return score > 0 ? QCoreApplication::translate("Kyu", "Best: %1 of %2 marks")
                           .arg(score)
                           .arg(gradeOf(m_kyu).fullMarks())
                     : QString();
}

QString LadderModel::date() const {
    const int day = m_won->of(m_kyu).day;
    return datesText({day, day});
}

QString LadderModel::caveat() {
    return certificateCaveat();
}

void LadderModel::close(const Round& round, int today) {
    Belts won;
    if (round.isPaper()) {
        m_kyu = round.plan().kyu;
        won.papers[std::to_string(m_kyu)] = {round.score(), today};
    } else if (round.plan().mode == Mode::Anzan) {
        won.road[round.plan().fade] = round.medal();
    } else {
        return;
    }
    won.absorb(*m_won);
    m_won.set(won);
    emit changed();
}

} // namespace numberyard::soroban
