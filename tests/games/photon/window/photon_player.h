#pragma once

#include "games/photon/model/photon_model.h"
#include "window/app_fixture.h"

namespace numberyard::test {

// Plays Photon Forge through the window.
class PhotonPlayer {
public:
    explicit PhotonPlayer(AppFixture& app) : m_app(app) {}

    // From home, past the intro if it shows.
    void openMenu();
    // From the modes, by way of the teacher's switch.
    void openLevel(int number);
    // On the level grid.
    void pressLevel(int number);
    // On the on-screen keyboard.
    void typeCode(const QString& code);

    [[nodiscard]] QPointF centreOf(int cell) const;
    [[nodiscard]] int cellAt(int row, int column) const;
    // The pupil's, as they are drawn.
    [[nodiscard]] photon::Mirrors mirrors() const;
    void tap(int cell);
    // On empty cells.
    void place(const photon::Mirrors& mirrors);
    // At par, from an empty board, and waits for the results card.
    void win();
    void awaitResults();

    [[nodiscard]] photon::PhotonModel& model() const;
    [[nodiscard]] const photon::Round& round() const { return model().outing().round; }
    [[nodiscard]] const photon::Puzzle& puzzle() const { return round().state().puzzle; }

private:
    AppFixture& m_app;
};

} // namespace numberyard::test
