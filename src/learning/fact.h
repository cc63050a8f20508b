#pragma once

#include "learning/skill.h"

#include <string>

namespace numberyard {

enum class Operation : std::uint8_t { Add, Multiply, Divide };

constexpr auto namesOf(Operation /*unused*/) {
    return std::to_array<std::string_view>({"+", "*", "/"});
}

enum class Blank : std::uint8_t { Second, Result };

constexpr auto namesOf(Blank /*unused*/) {
    return std::to_array<std::string_view>({"second", "result"});
}

// `first operation second = result`, with one number left blank.
struct Fact {
    Skill skill = Skill::BondsOfTen;
    Operation operation = Operation::Add;
    int first = 0;
    int second = 0;
    int result = 0;
    Blank blank = Blank::Second;

    // `shown + ? = whole`
    static Fact bond(Skill skill, int shown, int whole) {
        return {skill, Operation::Add, shown, whole - shown, whole, Blank::Second};
    }

    [[nodiscard]] int answer() const { return blank == Blank::Second ? second : result; }
    // How the record names it, such as "7+?=10".
    [[nodiscard]] std::string id() const;

    bool operator==(const Fact&) const = default;

    static void fields(auto& self, auto&& field) {
        field("skill", self.skill);
        field("operation", self.operation);
        field("first", self.first);
        field("second", self.second);
        field("result", self.result);
        field("blank", self.blank);
    }
};

} // namespace numberyard
