#include "games/algebra/model/decks_model.h"

#include "games/algebra/model/descriptor.h"
#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "ui/fonts/fonts.h"

namespace numberyard::algebra {

Level lockOf(const std::string& deck) {
    const std::optional<Chapter> chapter = fromName<Chapter>(deck);
    if (chapter && chapter < Chapter::Inequalities)
        return chapter < Chapter::Brackets ? Level::Easy : Level::Medium;
    return fromName<Level>(deck).value_or(Level::MediumToo);
}

DecksModel::DecksModel(Kept<Progress> progress, Kept<EquationSets> sets, SchoolClass schoolClass)
    : m_progress(std::move(progress)), m_sets(std::move(sets)), m_class(std::move(schoolClass)) {}

QList<DeckCard> DecksModel::levelCards() const {
    QList<DeckCard> cards;
    for (const Level level : {Level::Easy, Level::Medium, Level::MediumToo})
        cards << cardOf(std::string(nameOf(level)), levelName(level));
    return cards;
}

QList<DeckCard> DecksModel::chapterCards() const {
    QList<DeckCard> cards;
    for (const Chapter chapter : allChapters()) {
        const std::string deck(nameOf(chapter));
        const Task lesson = lessonOf(chapter);
        DeckCard card{.deck = snapshot::textOf(chapter),
                      .name = chapterName(chapter),
                      .problems = ChapterRecord::mastery,
                      .solved = std::min(recordOf(deck).perfect, ChapterRecord::mastery),
                      .lock = snapshot::textOf(lockOf(deck))};
        for (const std::string& line : lesson.given)
            card.emblem << printed(line, letterOf(lesson));
        cards << card;
    }
    return cards;
}

ChapterRecord DecksModel::recordOf(const std::string& deck) const {
    const auto chapter = m_progress->chapters.find(deck);
    ChapterRecord record = chapter == m_progress->chapters.end() ? ChapterRecord{} : chapter->second;
    if (const auto played = m_progress->decks.find(deck); played != m_progress->decks.end()) {
        for (const auto& [equation, stars] : played->second.stars)
            record = {record.solved + 1, record.perfect + int{stars == 3}};
    }
    return record;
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

void DecksModel::noteSolved(const Outing& outing, int stars, bool lesson) {
    Progress progress = *m_progress;
    if (!fromName<Chapter>(outing.deck)) {
        progress.decks[outing.deck].noteSolved(outing.equation, stars);
    } else if (!outing.counted) {
        ChapterRecord& record = progress.chapters[outing.deck];
        record = {record.solved + 1, record.perfect + int{stars == 3 && !lesson}};
    }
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
