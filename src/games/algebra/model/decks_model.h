#pragma once

#include "games/algebra/model/equation_sets.h"
#include "games/algebra/model/profile.h"
#include "games/algebra/model/saved.h"
#include "games/algebra/words/problems.h"
#include "records/kept.h"
#include "school/pupil.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

struct DeckCard {
    Q_GADGET
    QML_VALUE_TYPE(deckCard)
    Q_PROPERTY(QString deck MEMBER deck CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int problems MEMBER problems CONSTANT)
    Q_PROPERTY(int solved MEMBER solved CONSTANT)
    Q_PROPERTY(int stars MEMBER stars CONSTANT)
    Q_PROPERTY(QString lock MEMBER lock CONSTANT)
    Q_PROPERTY(QStringList emblem MEMBER emblem CONSTANT)

public:
    QString deck;
    QString name;
    int problems = 0;
    int solved = 0;
    int stars = 0;
    // For a chapter, which counts only problems with three stars: its level's name, and the lines on its key.
    QString lock = {};
    QStringList emblem = {};
};

// The level whose lock a deck has.
Level lockOf(const std::string& deck);

// What there is to play, the levels, the chapters and the teacher's sets, and how far the pupil is in each.
class DecksModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(QList<numberyard::algebra::DeckCard> levels READ levelCards NOTIFY changed)
    Q_PROPERTY(QList<numberyard::algebra::DeckCard> chapters READ chapterCards NOTIFY changed)
    Q_PROPERTY(QList<numberyard::algebra::DeckCard> sets READ setCards NOTIFY changed)
    // The sets that have equations and that the class sees, as many as the menu has room for.
    Q_PROPERTY(QList<numberyard::algebra::DeckCard> offered READ offeredCards NOTIFY changed)

public:
    static constexpr int mostOffered = 6;

    DecksModel(Kept<Progress> progress, Kept<EquationSets> sets, SchoolClass schoolClass);

    [[nodiscard]] QList<DeckCard> levelCards() const;
    [[nodiscard]] QList<DeckCard> chapterCards() const;
    [[nodiscard]] QList<DeckCard> setCards() const;
    [[nodiscard]] QList<DeckCard> offeredCards() const;
    // Empty for a deck that there is not.
    [[nodiscard]] std::vector<std::string> equationsOf(const std::string& deck) const;

    // A level or set has one too, worked out from its stars.
    [[nodiscard]] ChapterRecord recordOf(const std::string& deck) const;

    // The deck must have equations.
    std::string draw(const std::string& deck, Random& random);
    void noteSolved(const Outing& outing, int stars, bool lesson);

    [[nodiscard]] const std::vector<EquationSet>& sets() const { return m_sets->items; }
    [[nodiscard]] bool hasUsed(const std::string& id) const { return m_sets->hasUsed(id); }
    void keep(const EquationSet& set);
    void remove(const std::string& id);

signals:
    void changed();

private:
    [[nodiscard]] DeckCard cardOf(const std::string& deck, const QString& name) const;

    Kept<Progress> m_progress;
    Kept<EquationSets> m_sets;
    SchoolClass m_class;
};

} // namespace numberyard::algebra
