#include "games/photon/window/forge_player.h"

namespace numberyard::test {

void ForgePlayer::openAllWorlds() {
    for (const char* key : {"options", "allOpen", "closeOptions", "worlds-mode"})
        m_app.press(key);
}

void ForgePlayer::openLevel(photon::forge::World world, int number) {
    m_app.press("world-" + snapshot::textOf(world));
    pressLevel(number);
}

void ForgePlayer::leaveLevel() {
    m_app.press(m_app.shows("resultsMenu") ? "resultsMenu" : "menu");
    m_app.press("back-to-modes");
}

void ForgePlayer::plot(photon::forge::Point point) {
    for (const auto& [dial, wanted] :
         {std::pair(QString("across"), point.across), std::pair(QString("up"), point.up)}) {
        for (int gap = wanted - m_app.item(dial)->property("value").toInt(); gap != 0;
             gap -= gap > 0 ? 1 : -1) {
            m_app.hit(dial + (gap > 0 ? "-more" : "-less"));
            m_app.advance(100);
        }
    }
    m_app.press("plot");
}

void ForgePlayer::put(const photon::forge::Placed& placed) {
    if (trial().layout().isPlotted()) {
        plot(trial().layout().pointOf(placed.cell));
    } else {
        m_app.press(QString("stock-%1").arg(placed.stock));
        tap(placed.cell);
    }
    for (int turn = 0; turn < placed.stance && !trial().isWon(); ++turn)
        tap(placed.cell);
}

void ForgePlayer::solve() {
    photon::forge::Board rest = trial().state().puzzle.answer;
    // A point can be named only once the light is on it.
    while (!rest.empty()) {
        const auto lit =
            std::ranges::find_if(rest, [this](const auto& each) { return trial().shine().lit[each.cell]; });
        const auto next = lit == rest.end() ? rest.begin() : lit;
        put(*next);
        rest.erase(next);
    }
    if (trial().layout().isBlind())
        m_app.press("fire");
    awaitResults();
}

} // namespace numberyard::test
