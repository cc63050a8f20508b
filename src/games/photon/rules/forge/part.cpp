#include "games/photon/rules/forge/part.h"

#include <algorithm>
#include <charconv>

namespace numberyard::photon::forge {
namespace {

struct Spelling {
    std::string_view head;
    Kind kind;
    std::uint8_t stance = 0;
};

constexpr auto spellings = std::to_array<Spelling>(
    {{".", Kind::Empty},     {"#", Kind::Block},        {"o", Kind::Nest},         {">", Kind::Laser},
     {"v", Kind::Laser, 1},  {"<", Kind::Laser, 2},     {"^", Kind::Laser, 3},     {"*", Kind::Crystal},
     {"!", Kind::Shy},       {"/", Kind::Mirror},       {"\\", Kind::Mirror, 1},   {"S", Kind::Half},
     {"Z", Kind::Half, 1},   {"Y", Kind::Third},        {"x", Kind::Lens},         {"-", Kind::Dimmer},
     {"+>", Kind::Combiner}, {"+v", Kind::Combiner, 1}, {"+<", Kind::Combiner, 2}, {"+^", Kind::Combiner, 3},
     {"f", Kind::Filter},    {"R", Kind::Turner},       {"L", Kind::Turner, 1}});

// In the order of Hue.
constexpr std::string_view hueLetters = "?rgybmcw";

// What a piece has if its token does not say.
Part plain(Kind kind, std::uint8_t stance) {
    return kind == Kind::Laser ? Part{kind, stance, Hue::White, 1} : Part{kind, stance};
}

std::optional<int> wholeIn(std::string_view text) {
    int value = 0;
    const auto [end, error] =
        std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value);
    const bool sound = error == std::errc() && end == std::to_address(text.end());
    return sound && value > 0 && value <= Part::largestNumerator ? std::optional(value) : std::nullopt;
}

std::optional<Fraction> numberIn(std::string_view text) {
    const std::size_t bar = text.find('/');
    const std::optional<int> above = wholeIn(text.substr(0, bar));
    const std::optional<int> below = bar == std::string_view::npos ? 1 : wholeIn(text.substr(bar + 1));
    return above && below ? std::optional(Fraction(*above, *below)) : std::nullopt;
}

} // namespace

std::optional<Part> Part::fromToken(std::string_view token) {
    const auto* spelling = std::ranges::find_if(
        spellings, [token](const Spelling& each) { return token.starts_with(each.head); });
    if (spelling == spellings.end())
        return std::nullopt;
    Part part = plain(spelling->kind, spelling->stance);
    token.remove_prefix(spelling->head.size());
    if (const std::size_t hue = token.empty() ? 0 : hueLetters.find(token.front());
        hue > 0 && hue < hueLetters.size()) {
        part.hue = static_cast<Hue>(hue);
        token.remove_prefix(1);
    }
    const std::optional<Fraction> number = token.empty() ? part.number : numberIn(token);
    part.number = number.value_or(0);
    return number && part.isSound() ? std::optional(part) : std::nullopt;
}

std::string Part::token() const {
    std::string text(std::ranges::find_if(spellings, [this](const Spelling& each) {
                         return each.kind == kind && each.stance == stance;
                     })->head);
    const Part unsaid = plain(kind, stance);
    if (hue != unsaid.hue)
        text += hueLetters.at(static_cast<std::size_t>(hue));
    return number == unsaid.number ? text : text + number.text();
}

bool Part::isSound() const {
    if (kind > Kind::Turner || stance >= stances() || number < 0 || number.numerator() > largestNumerator ||
        number.denominator() > largestDenominator || (!hasHue() && hue != Hue::Any) ||
        (!hasNumber() && number != 0))
        return false;
    switch (kind) {
    case Kind::Laser: return hue != Hue::Any && number > 0;
    // Its face has room for only one of them.
    case Kind::Crystal: return hue == Hue::Any || number == 0;
    case Kind::Lens: return number.isWhole() && number > 1;
    case Kind::Dimmer: return number > 0;
    case Kind::Filter: return hue == Hue::Red || hue == Hue::Green || hue == Hue::Blue;
    case Kind::Turner: return number == 45 || number == 90 || number == 135;
    default: return true;
    }
}

int Part::stances() const {
    if (kind == Kind::Laser || kind == Kind::Combiner)
        return 4;
    return kind == Kind::Mirror || kind == Kind::Half || kind == Kind::Turner ? 2 : 1;
}

} // namespace numberyard::photon::forge
