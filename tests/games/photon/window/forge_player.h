#pragma once

#include "games/photon/window/photon_player.h"

namespace numberyard::test {

// Plays the levels that have a tray, through the window.
class ForgePlayer : public PhotonPlayer {
public:
    explicit ForgePlayer(AppFixture& app) : PhotonPlayer(app), m_app(app) {}

    // From the modes, by way of the teacher's switch, to the worlds.
    void openAllWorlds();
    // From the worlds, and back to them.
    void openLevel(photon::forge::World world, int number);
    void leaveLevel();

    void plot(photon::forge::Point point);
    // On a cell that is free.
    void put(const photon::forge::Placed& placed);
    // At par, from an empty board, and waits for the results card.
    void solve();

    [[nodiscard]] const photon::forge::Trial& trial() const { return model().forgeModel()->trial(); }

private:
    AppFixture& m_app;
};

} // namespace numberyard::test
