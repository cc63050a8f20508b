#pragma once

#include "games/photon/rules/puzzle.h"

#include <QString>

namespace numberyard::photon {

struct CampaignLevel {
    // From its file's name, such as "first-light". Progress is stored under it.
    std::string name;
    Puzzle puzzle;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString idea() const;
};

// The files of resources/photon/levels, in order.
const std::vector<CampaignLevel>& campaign();
// From 1. Null if there is none.
const CampaignLevel* campaignLevel(int number);

} // namespace numberyard::photon
