#pragma once

#include "games/soroban/model/soroban_model.h"
#include "window/app_fixture.h"

namespace numberyard::test {

// The number on an abacus view, read from where its beads are drawn. They must have settled.
QString readBeads(QQuickItem* abacus);
QStringList answersOf(AppFixture& app);
// Each arrow's rod and direction.
QStringList arrows(const AppFixture& app);

// Plays the soroban through the window, going by what the screen shows.
class SorobanPlayer {
public:
    explicit SorobanPlayer(AppFixture& app) : m_app(app) {}

    // From home, past the intro if it shows.
    void openMenu();
    // These start from the menu.
    void chooseRods(int rods);
    void openLesson(const QString& id);
    void showSum(const QString& sum);

    // After the beads have settled.
    [[nodiscard]] QString beads() const;
    [[nodiscard]] QQuickItem* bead(int place, const QString& part) const;
    [[nodiscard]] QPointF centreOf(int place, const QString& part) const {
        return boundsOf(bead(place, part)).center();
    }
    [[nodiscard]] qreal beadHeight() const { return bead(0, "heaven")->height(); }
    void tapBead(int place, const QString& part);
    // By taps alone.
    void setBeads(abacus::Value value);
    // Digits and signs, on whichever keypad is showing.
    void typeOnKeys(const QString& text);

    // Taps an arrow or the gold key. With neither, it waits for help.
    void followGuide();
    // Until the task is done.
    void finishTask();
    // Until the results card is up.
    void finishLesson();
    void answer(abacus::Value value);
    // The answer to the column, or to the product or quotient of whole numbers, that the screen shows.
    [[nodiscard]] QString reckoned() const;
    void write(const QString& answer);

    [[nodiscard]] soroban::SorobanModel& model() const;
    [[nodiscard]] const soroban::Round& round() const { return model().round(); }

private:
    AppFixture& m_app;
};

} // namespace numberyard::test
