#pragma once

#include "games/algebra/model/algebra_model.h"
#include "window/app_fixture.h"

namespace numberyard::test {

// Plays MathMaster through the window.
class AlgebraPlayer {
public:
    explicit AlgebraPlayer(AppFixture& app) : m_app(app) {}

    // From home, past the intro if it shows, and the welcome.
    void openLevels();
    // From the levels: makes a set of it, and plays that.
    void playOwn(const QString& equation);

    // From the levels.
    void openChapter(algebra::Chapter chapter);
    // In Choose the move: makes the method's next touch, and all that is needed to reach a stage.
    void followCue();
    QPointF cuedSpot();
    void reach(algebra::Course::Stage stage);

    // What the active line of Reveal lacks, from the left.
    [[nodiscard]] QString missing() const;
    [[nodiscard]] QString unwanted() const;
    // Where a symbol is drawn. Waits for it, for as long as the rain may keep it back.
    QPointF find(QChar symbol);
    void take(const QString& symbols);
    // Reveal's with a finger on each different symbol at once; Write it's as the solver would write it.
    void finishLine();
    void solve();
    // From the last symbol, skipping the quasar.
    void awaitResults();
    // Gives one symbol of the active line, and waits for a worm to mark it.
    void awaitRaid();
    [[nodiscard]] QPointF headOf(const algebra::Worm& worm) const;

    [[nodiscard]] algebra::AlgebraModel& model() const;
    [[nodiscard]] const algebra::Round& round() const { return model().round(); }
    [[nodiscard]] const algebra::State& state() const { return round().state(); }

private:
    [[nodiscard]] QString cuedKey() const;
    [[nodiscard]] QString cuedSymbol() const;
    [[nodiscard]] const QQuickItem* drawn(QChar symbol) const;

    AppFixture& m_app;
};

} // namespace numberyard::test
