#pragma once

#include "games/race/model/race_model.h"
#include "window/app_fixture.h"

namespace numberyard::test {

// Of a question card.
Question questionOn(const QQuickItem* card);

// Plays the race through the window, reading each question off the screen.
class RacePlayer {
public:
    explicit RacePlayer(AppFixture& app) : m_app(app) {}

    // From the set-up.
    void choosePlayers(const QString& players, bool turns = false);
    // By the names on their keys, one to a lane.
    void seat(const QStringList& names);
    // The lanes that are asking all answer in the same instant, each with a finger of its own.
    void answerTogether(const std::function<bool(int lane, const QString& fact)>& rightly,
                        Millis thinking = 1200);

    // From home, past the intro if it shows.
    void openSetUp();
    void choosePace(const QString& pace);
    // In the sheet of sets, on whichever line and page it is.
    void toggleSet(const QString& set);
    // From the set-up to the first question.
    void start(const QString& style, const QString& set = "ten");

    // In the notation, without a number that is shown as counters or beads.
    [[nodiscard]] QString shownSum() const;
    [[nodiscard]] QString inBlank() const;
    [[nodiscard]] int rightAnswer() const;
    // Another tile: the next one up, unless the answer is the largest.
    [[nodiscard]] int wrongAnswer() const;
    void give(int answer);
    // Thinks, answers, and waits for the next question or the end.
    void answer(bool rightly, Millis thinking = 1200);
    // It goes on from any correction.
    void awaitQuestion();
    // Answers until the results card is up, missing every `missEvery`th question (0 for none).
    void playToResults(int missEvery = 0, Millis thinking = 1200);
    void awaitResults();

    [[nodiscard]] race::RaceModel& model() const;
    [[nodiscard]] const race::State& state() const;
    [[nodiscard]] const race::Tally& tally() const { return state().lanes.front().tally; }
    [[nodiscard]] bool playing() const { return model().stage() == GameModel::Stage::Playing; }

private:
    AppFixture& m_app;
};

} // namespace numberyard::test
