#include "games/squad/model/asking_model.h"

#include "base/snapshot.h"
#include "games/squad/words/chance_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {

QString AskingModel::weapon() const {
    return snapshot::textOf(m_asked.odds.weapon);
}

QList<Card> AskingModel::cases() const {
    const Happening happening = m_asked.happening;
    QList<Card> cards;
    // In an order that does not say which of them win.
    for (const QString& kind :
         {u"weapons/rock"_s, u"weapons/paper"_s, u"weapons/scissors"_s, u"roles/flag"_s, u"roles/trap"_s}) {
        const qsizetype count = (m_card.wins + m_card.ties + m_card.losses).count(kind);
        const Happening own = m_card.wins.contains(kind) ? Happening::Win : Happening::Tie;
        const bool counts = m_card.losses.contains(kind)
                                ? happening == Happening::Lose
                                : happening == own || happening == Happening::NotLose;
        if (count > 0)
            cards << Card{kind.section(u'/', 1),
                          {},
                          u"squad/"_s + kind,
                          counts && m_given >= 0,
                          QString::number(count)};
    }
    return cards;
}

QString AskingModel::text() const {
    return m_given < 0 ? questionOf(m_asked, m_rules) : explanationOf(m_asked);
}

QStringList AskingModel::options() const {
    QStringList texts;
    for (const Share& option : m_asked.options)
        texts << QString::fromStdString(option.text());
    for (std::size_t place = 0; m_asked.depth == Depth::Words && place < namesOf(Likelihood{}).size();
         ++place)
        texts << likelihoodName(static_cast<Likelihood>(place));
    return texts;
}

void AskingModel::ask(const Prediction& prediction, Rules rules, const Action& attack) {
    m_asked = prediction;
    m_card = OddsCard::of(prediction.odds, rules);
    m_rules = rules;
    m_attack = attack;
    m_open = true;
    m_given = -1;
    m_time = 0;
    emit changed();
}

void AskingModel::answer(int place) {
    if (!m_open || m_given >= 0 || place < 0 || place >= options().size())
        return;
    m_given = place;
    emit answered({topicOf(m_asked.depth), m_asked.item(), m_asked.answerAt(place), place == m_asked.right,
                   false, m_time});
    emit changed();
}

void AskingModel::attack() {
    if (!m_open || m_given < 0)
        return;
    close();
    emit acted(m_attack);
}

void AskingModel::close() {
    if (std::exchange(m_open, false))
        emit changed();
}

} // namespace numberyard::squad
