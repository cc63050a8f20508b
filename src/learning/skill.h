#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace numberyard {

// The one list of skills that every game records against.
enum class Skill : std::uint8_t {
    BondsOfFive,
    BondsOfTen,
    ReadingPlaces,
    MakingPlaces,
    AddingDirectly,
    AddingThroughFive,
    AddingThroughTen,
    SubtractingDirectly,
    SubtractingThroughFive,
    SubtractingThroughTen,
    AddingInTheHead,
    PlanningReflections,
    Simplifying,
    UndoingSums,
    UndoingProducts,
    SolvingWithWorking,
    SolvingWithoutWorking,
    WeighingChances,
    BondsOfTwenty,
    BondsOfHundred,
    Doubles,
    Halves,
    TimesTables,
    Divisions,
};

constexpr auto namesOf(Skill /*unused*/) {
    return std::to_array<std::string_view>(
        {"bonds.5",           "bonds.10",     "places.read",      "places.make",
         "add.direct",        "add.five",     "add.ten",          "subtract.direct",
         "subtract.five",     "subtract.ten", "add.mental",       "reflect.plan",
         "equation.simplify", "equation.sum", "equation.product", "equation.written",
         "equation.mental",   "chance.weigh", "bonds.20",         "bonds.100",
         "doubles",           "halves",       "tables",           "divisions"});
}

// Each is empty where no code fits.
struct CurriculumCodes {
    std::string_view commonCore;
    // The ready-to-progress criteria or, past Year 6, where they end, the programme of study.
    std::string_view england;
};

constexpr CurriculumCodes curriculumCodes(Skill skill) {
    switch (skill) {
    case Skill::BondsOfFive: return {"K.OA.A.5", "1NF-1"};
    case Skill::BondsOfTen: return {"K.OA.A.4", "1NF-1"};
    case Skill::ReadingPlaces:
    case Skill::MakingPlaces: return {"1.NBT.B.2", "2NPV-1"};
    case Skill::AddingDirectly:
    case Skill::AddingThroughFive:
    case Skill::SubtractingDirectly:
    case Skill::SubtractingThroughFive: return {"1.OA.C.6", "1NF-1"};
    case Skill::AddingThroughTen:
    case Skill::SubtractingThroughTen: return {"1.OA.C.6", "2AS-1"};
    // Flashed sums of up to 15 numbers are beyond both curricula.
    case Skill::AddingInTheHead: return {};
    case Skill::PlanningReflections: return {{}, "3G-1"};
    case Skill::Simplifying: return {"7.EE.A.1", "KS3 Algebra"};
    case Skill::UndoingSums:
    case Skill::UndoingProducts: return {"6.EE.B.7", "KS3 Algebra"};
    case Skill::SolvingWithWorking:
    case Skill::SolvingWithoutWorking: return {"7.EE.B.4", "KS3 Algebra"};
    case Skill::WeighingChances: return {"7.SP.C.7", "KS3 Probability"};
    case Skill::BondsOfTwenty: return {"2.OA.B.2", "2AS-1"};
    case Skill::BondsOfHundred: return {"2.NBT.B.5", "3AS-1"};
    case Skill::Doubles: return {"2.NBT.B.5", "2MD-1"};
    case Skill::Halves: return {"3.OA.C.7", "3NF-2"};
    case Skill::TimesTables:
    case Skill::Divisions: return {"3.OA.C.7", "4NF-1"};
    }
    return {};
}

} // namespace numberyard
