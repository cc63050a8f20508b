#pragma once

#include "games/race/window/race_player.h"

namespace numberyard::test {

// A child on the journey, who answers any topic's question with whatever pad it comes with.
class Traveller {
public:
    using Knows = std::function<bool(const Question& question)>;
    using Press = std::function<void(const QString& key)>;

    // With `press`, every key goes through it, and nothing is dragged.
    explicit Traveller(AppFixture& app, Press press = {})
        : m_app(app), m_player(app), m_press(std::move(press)) {}

    // From the map to the first question of a station's stage.
    void driveTo(TopicId station);
    void startStage(const QString& stage);

    [[nodiscard]] Question question() const { return questionOn(m_app.item("question")); }
    // One that the pad can give.
    [[nodiscard]] QString wrongAnswer() const;

    // Learn's picture, if one is waiting.
    void build();
    // Puts it on the pad, short of the key that sends it. Returns that key.
    QString prepare(const QString& answer);
    void give(const QString& answer) { hit(prepare(answer)); }
    // Thinks, builds, and answers. In placement, a child who does not know says so.
    void answer(bool rightly, Millis thinking = 1500);
    // Until the results card is up. Returns the questions that were asked.
    std::vector<Question> travel(const Knows& knows = [](const Question&) { return true; });

private:
    [[nodiscard]] const race::LaneModel& lane() const;
    void hit(const QString& key);
    void place(const QString& answer);

    AppFixture& m_app;
    RacePlayer m_player;
    Press m_press;
};

} // namespace numberyard::test
