#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace numberyard {

// The one list of skills that every game records against.
enum class Skill : std::uint8_t { BondsOfFive, BondsOfTen };

constexpr auto namesOf(Skill /*unused*/) {
    return std::to_array<std::string_view>({"bonds.5", "bonds.10"});
}

struct CurriculumCodes {
    std::string_view commonCore;
    // The ready-to-progress criteria.
    std::string_view england;
};

constexpr CurriculumCodes curriculumCodes(Skill skill) {
    switch (skill) {
    case Skill::BondsOfFive: return {"K.OA.A.5", "1NF-1"};
    case Skill::BondsOfTen: return {"K.OA.A.4", "1NF-1"};
    }
    return {};
}

} // namespace numberyard
