#include "games/photon/rules/forge/layout.h"

#include "core/names.h"

namespace numberyard::photon::forge {
namespace {

// Returns whether every word was a piece.
bool readLine(Layout& layout, std::vector<std::string_view> words) {
    if (words.front() == "rule") {
        const std::optional<Rule> rule = fromName<Rule>(words.back());
        layout.rule = rule.value_or(Rule::Open);
        return rule.has_value();
    }
    const bool tray = words.front() == "tray";
    if (tray)
        words.erase(words.begin());
    else if (layout.parts.empty())
        layout.side = static_cast<int>(words.size());
    return (tray || std::ssize(words) == layout.side) &&
           std::ranges::all_of(words, [&](std::string_view word) {
               const std::optional<Part> part = Part::fromToken(word);
               if (part)
                   tray ? layout.stock(*part) : layout.parts.push_back(*part);
               return part.has_value();
           });
}

// A reflection in an upright or a flat line tilts a mirror the other way. The others leave it as it is.
std::vector<std::pair<int, int>> twinsOf(const Layout& layout, int cell, int stance) {
    const int last = layout.side - 1;
    const int row = cell / layout.side;
    const int column = cell % layout.side;
    const auto at = [&](int down, int across) { return (down * layout.side) + across; };
    const std::pair upright(at(row, last - column), 1 - stance);
    const std::pair flat(at(last - row, column), 1 - stance);
    const std::pair halfTurn(at(last - row, last - column), stance);
    switch (layout.rule) {
    case Rule::Upright: return {upright};
    case Rule::Flat: return {flat};
    case Rule::Falling: return {{at(column, row), stance}};
    case Rule::Rising: return {{at(last - column, last - row), stance}};
    case Rule::Cross: return {upright, flat, halfTurn};
    case Rule::HalfTurn: return {halfTurn};
    default: return {};
    }
}

} // namespace

const Placed* placedAt(const Board& board, int cell) {
    const auto found = std::ranges::find(board, cell, &Placed::cell);
    return found == board.end() ? nullptr : &*found;
}

std::vector<std::string_view> piecesOf(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (text.substr(0, end).find_first_not_of(' ') != std::string_view::npos)
            pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::optional<Layout> Layout::fromText(std::string_view text) {
    Layout layout{0};
    const bool read = std::ranges::all_of(
        piecesOf(text, '\n'), [&](std::string_view line) { return readLine(layout, piecesOf(line)); });
    return read && layout.isSound() ? std::optional(layout) : std::nullopt;
}

std::string Layout::text() const {
    std::string lines = rule == Rule::Open ? "tray" : "rule " + std::string(nameOf(rule)) + "\ntray";
    for (const Stock& each : tray) {
        for (int count = 0; count < each.count; ++count)
            lines += ' ' + each.part.token();
    }
    for (int cell = 0; contains(cell); ++cell)
        lines += (cell % side == 0 ? '\n' : ' ') + at(cell).token();
    return lines;
}

std::optional<Board> Layout::boardIn(std::string_view text) const {
    Board board;
    for (const std::string_view word : piecesOf(text)) {
        const std::optional<Part> part = word.size() > 4 && word[1] == ',' && word[3] == '='
                                             ? Part::fromToken(word.substr(4))
                                             : std::nullopt;
        if (!part)
            return std::nullopt;
        const auto found = std::ranges::find(tray, part->inStance(0), &Stock::part);
        board.push_back({((word[0] - '0') * side) + (word[2] - '0'), static_cast<int>(found - tray.begin()),
                         part->stance});
    }
    return holds(board) ? std::optional(board) : std::nullopt;
}

std::string Layout::textOf(const Board& board) const {
    std::string words;
    for (const Placed& placed : board) {
        words.append(words.empty() ? "" : " ").append(std::to_string(placed.cell / side));
        words.append(",")
            .append(std::to_string(placed.cell % side))
            .append("=")
            .append(partOf(placed).token());
    }
    return words;
}

bool Layout::isSound() const {
    int inTray = 0;
    for (const Stock& each : tray)
        inTray += each.part.isSound() && each.part.fitsInATray() ? each.count : mostInATray + 1;
    return side >= leastSide && side <= mostSide && std::ssize(parts) == std::ptrdiff_t{side} * side &&
           std::ranges::all_of(parts, &Part::isSound) && rule <= Rule::HalfTurn &&
           std::ssize(tray) <= mostStocks && inTray <= mostInATray &&
           countOf(Kind::Half) + countOf(Kind::Third) + countOf(Kind::Combiner) <= mostJunctions &&
           (rule != Rule::Quadrants || side % 2 == 1);
}

int Layout::countOf(Kind kind) const {
    auto count = static_cast<int>(std::ranges::count(parts, kind, &Part::kind));
    for (const Stock& each : tray)
        count += each.part.kind == kind ? each.count : 0;
    return count;
}

bool Layout::isNumbered() const {
    const auto hasANumber = [](const Part& part) {
        return (part.kind == Kind::Crystal && part.number != 0) ||
               (part.kind == Kind::Laser && part.number != 1);
    };
    return countOf(Kind::Lens) + countOf(Kind::Dimmer) > 0 || std::ranges::any_of(parts, hasANumber) ||
           std::ranges::any_of(tray, hasANumber, &Stock::part);
}

int Layout::leftOf(int stock, const Board& board) const {
    return tray.at(static_cast<std::size_t>(stock)).count -
           static_cast<int>(std::ranges::count(board, stock, &Placed::stock));
}

bool Layout::takes(int cell, int stock) const {
    return contains(cell) && stock >= 0 && stock < std::ssize(tray) &&
           at(cell).kind == (stocked(stock).kind == Kind::Crystal ? Kind::Nest : Kind::Empty);
}

bool Layout::holds(const Board& board) const {
    return std::ranges::all_of(board, [&](const Placed& placed) {
        return takes(placed.cell, placed.stock) && placed.stance >= 0 &&
               placed.stance < stocked(placed.stock).stances() && leftOf(placed.stock, board) >= 0 &&
               placedAt(board, placed.cell) == &placed;
    });
}

std::vector<Part> Layout::partsWith(const Board& board) const {
    std::vector<Part> all = parts;
    for (const Placed& placed : board)
        all.at(static_cast<std::size_t>(placed.cell)) = partOf(placed);
    return all;
}

void Layout::stock(const Part& part) {
    const auto found = std::ranges::find(tray, part.inStance(0), &Stock::part);
    if (found == tray.end())
        tray.push_back({part.inStance(0)});
    else
        ++found->count;
}

Point Layout::pointOf(int cell) const {
    const int origin = rule == Rule::Quadrants ? side / 2 : 0;
    return {(cell % side) - origin, side - 1 - (cell / side) - origin};
}

int Layout::cellAt(Point point) const {
    for (int cell = 0; contains(cell); ++cell) {
        if (pointOf(cell) == point)
            return cell;
    }
    return -1;
}

std::vector<std::pair<int, int>> missingTwins(const Layout& layout, const std::vector<Part>& parts) {
    std::vector<std::pair<int, int>> missing;
    for (int cell = 0; const Part& part : parts) {
        for (const auto& twin :
             part.kind == Kind::Mirror ? twinsOf(layout, cell, part.stance) : decltype(missing)()) {
            if (parts.at(static_cast<std::size_t>(twin.first)) != part.inStance(twin.second) &&
                std::ranges::count(missing, twin) == 0)
                missing.push_back(twin);
        }
        ++cell;
    }
    return missing;
}

} // namespace numberyard::photon::forge
