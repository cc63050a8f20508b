#pragma once

#include "games/squad/model/squad_model.h"
#include "window/app_fixture.h"

namespace numberyard::test {

// Plays Squad RPS through the window.
class SquadPlayer {
public:
    explicit SquadPlayer(AppFixture& app) : m_app(app) {}

    // From home, past the intro if it shows.
    void openMenu();
    // From the menu to the first move.
    void start(const QString& rules, const QString& rival);

    [[nodiscard]] QPointF centreOf(int square) const;
    void tap(int square);
    // What the computer of that level would do in the seat that is awaited.
    [[nodiscard]] squad::Action advice(squad::Level level);
    // No time passes, unless the coach has a question.
    void perform(const squad::Action& action);
    // Rightly, if it is asking, and then attacks.
    void answerCoach();
    // On the ladder. It marks what Blue's fighter is seen to hold.
    void throwOnce(squad::Weapon weapon);
    // By the chart on the screen, until the results card is up.
    void finishBout();
    // In the guided match, one touch.
    void followGuide();
    // Until a person is awaited, or the match has ended.
    void awaitTurn();
    // Moves as that level would, until it would attack. Returns the attack, unmade.
    squad::Action reachAttack(squad::Level level = squad::Level::Easy);
    void finish(squad::Level level);

    [[nodiscard]] squad::SquadModel& model() const;
    [[nodiscard]] const squad::Progress& progress() const { return model().match().progress(); }

private:
    AppFixture& m_app;
    Random m_random{11};
};

// The game's sounds since the last call, each with its volume.
QStringList takeSounds(AppFixture& app);
[[nodiscard]] int hiddenFighters(const AppFixture& app);

} // namespace numberyard::test
