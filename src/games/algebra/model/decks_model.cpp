#include "games/algebra/model/decks_model.h"

#include "games/algebra/model/descriptor.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "ui/fonts/fonts.h"

namespace numberyard::algebra {

DecksModel::DecksModel(Kept<Progress> progress, Kept<EquationSets> sets, SchoolClass schoolClass)
    : m_progress(std::move(progress)), m_sets(std::move(sets)), m_class(std::move(schoolClass)) {}

QList<DeckCard> DecksModel::levelCards() const {
    QList<DeckCard> cards;
    for (const Level level : {Level::Easy, Level::Medium, Level::MediumToo})
        cards << cardOf(std::string(nameOf(level)), levelName(level));
    return cards;
}

QList<DeckCard> DecksModel::setCards() const {
    QList<DeckCard> cards;
    for (const EquationSet& set : sets())
        cards << cardOf(set.id, QString::fromStdString(set.name));
    return cards;
}

QList<DeckCard> DecksModel::offeredCards() const {
    QList<DeckCard> cards;
    for (const EquationSet& set : sets()) {
        if (!set.equations.empty() && m_class.sees(offeringOf(set)) && cards.size() < mostOffered)
            cards << cardOf(set.id, QString::fromStdString(set.name));
    }
    return cards;
}

std::vector<std::string> DecksModel::equationsOf(const std::string& deck) const {
    if (const auto level = fromName<Level>(deck))
        return algebra::equationsOf(*level);
    const auto set = std::ranges::find(sets(), deck, &EquationSet::id);
    std::vector<std::string> equations = set == sets().end() ? std::vector<std::string>() : set->equations;
    // One that is in doubt waits in the editor to be mended.
    std::erase_if(equations, [](const std::string& equation) {
        return std::holds_alternative<Fault>(readEquation(QString::fromStdString(equation)));
    });
    return equations;
}

std::string DecksModel::draw(const std::string& deck, Random& random) {
    Progress progress = *m_progress;
    Deck& played = progress.decks[deck];
    std::string equation = fromName<Level>(deck) ? played.draw(equationsOf(deck), random)
                                                 : played.drawInOrder(equationsOf(deck));
    m_progress.set(progress);
    return equation;
}

void DecksModel::noteSolved(const Outing& outing, int stars) {
    Progress progress = *m_progress;
    progress.decks[outing.deck].noteSolved(outing.equation, stars);
    m_progress.set(progress);
    emit changed();
}

void DecksModel::keep(const EquationSet& set) {
    EquationSets all = *m_sets;
    all.put(set);
    m_sets.set(all);
    emit changed();
}

void DecksModel::remove(const std::string& id) {
    EquationSets all = *m_sets;
    all.remove(id);
    m_sets.set(all);
    emit changed();
}

DeckCard DecksModel::cardOf(const std::string& deck, const QString& name) const {
    fonts::cover(name);
    DeckCard card{QString::fromStdString(deck), name};
    const auto played = m_progress->decks.find(deck);
    for (const std::string& equation : equationsOf(deck)) {
        ++card.problems;
        if (played != m_progress->decks.end() && played->second.stars.contains(equation)) {
            ++card.solved;
            card.stars += played->second.stars.at(equation);
        }
    }
    return card;
}

} // namespace numberyard::algebra
