#pragma once

#include "core/bounded.h"
#include "games/soroban/rules/method.h"

namespace numberyard::soroban {

enum class Shape : std::uint8_t { Diamond, Round, Square };

constexpr auto namesOf(Shape /*unused*/) {
    return std::to_array<std::string_view>({"diamond", "round", "square"});
}

enum class Colouring : std::uint8_t { ByPlace, ByDeck, Alternating, Plain };

constexpr auto namesOf(Colouring /*unused*/) {
    return std::to_array<std::string_view>({"place", "deck", "alternating", "plain"});
}

// What Practice asks. From Direct to Mixed they are sums: by the rule that they need, or by any.
enum class Drill : std::uint8_t {
    Read,
    Set,
    Direct,
    Five,
    Ten,
    Mixed,
    Columns,
    Products,
    Quotients,
    Decimals
};

constexpr auto namesOf(Drill /*unused*/) {
    return std::to_array<std::string_view>(
        {"read", "set", "direct", "five", "ten", "mixed", "columns", "products", "quotients", "decimals"});
}

enum class Signs : std::uint8_t { Add, Subtract, Both };

constexpr auto namesOf(Signs /*unused*/) {
    return std::to_array<std::string_view>({"add", "subtract", "both"});
}

// What the menu's sheets choose.
struct Settings {
    static constexpr int formatVersion = 1;

    Bounded<1, abacus::mostRods> rods{5};
    Shape shape = Shape::Diamond;
    Colouring colouring = Colouring::ByPlace;
    bool numerals = true;
    bool placeNames = true;
    bool restingBeads = true;
    bool unitDots = true;
    Order order = Order::ComplementLast;

    Drill drill = Drill::Read;
    Signs signs = Signs::Add;
    Bounded<1, 4> digits{1};

    Bounded<2, 15> flashCount{3};
    Bounded<1, 4> flashDigits{1};
    Bounded<1, 6> flashSpeed{2};
    bool flashBeads = false;

    Bounded<1, 4> anzanDigits{1};

    bool operator==(const Settings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("rods", self.rods);
        field("shape", self.shape);
        field("colouring", self.colouring);
        field("numerals", self.numerals);
        field("placeNames", self.placeNames);
        field("restingBeads", self.restingBeads);
        field("unitDots", self.unitDots);
        field("order", self.order);
        field("drill", self.drill);
        field("signs", self.signs);
        field("digits", self.digits);
        field("flashCount", self.flashCount);
        field("flashDigits", self.flashDigits);
        field("flashSpeed", self.flashSpeed);
        field("flashBeads", self.flashBeads);
        field("anzanDigits", self.anzanDigits);
    }
};

} // namespace numberyard::soroban
