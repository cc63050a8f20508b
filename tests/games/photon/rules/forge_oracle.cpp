#include "games/photon/rules/forge_oracle.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <vector>

namespace numberyard::test::oracle {
namespace {

struct Number {
    long above = 0;
    long below = 1;

    [[nodiscard]] Number lowest() const {
        return {above / std::gcd(above, below), below / std::gcd(above, below)};
    }
    [[nodiscard]] Number plus(Number other) const {
        return Number{(above * other.below) + (other.above * below), below * other.below}.lowest();
    }
    [[nodiscard]] Number times(long up, long down) const { return Number{above * up, below * down}.lowest(); }
    bool operator==(const Number&) const = default;
};

struct Thing {
    char sign = '.';
    // A combiner's arrow.
    char arrow = 0;
    int colours = 0;
    Number number = {};
};

Thing thingOf(std::string token) {
    Thing thing{token[0]};
    token.erase(0, 1);
    if (thing.sign == '+')
        return {'+', token[0]};
    const std::map<char, int> colours{{'r', 1}, {'g', 2}, {'b', 4}, {'y', 3}, {'m', 5}, {'c', 6}, {'w', 7}};
    if (!token.empty() && colours.contains(token[0])) {
        thing.colours = colours.at(token[0]);
        token.erase(0, 1);
    }
    if (const std::size_t bar = token.find('/'); !token.empty())
        thing.number = {std::stol(token), bar == std::string::npos ? 1 : std::stol(token.substr(bar + 1))};
    return thing;
}

struct Level {
    std::string rule;
    std::vector<Thing> tray;
    std::vector<Thing> cells;
    int side = 0;
    bool nested = false;
};

Level levelOf(const std::string& text) {
    Level level;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string word;
        if (line.starts_with("rule")) {
            words >> word >> level.rule;
            continue;
        }
        const bool tray = line.starts_with("tray") && words >> word;
        level.side += tray ? 0 : 1;
        while (words >> word)
            (tray ? level.tray : level.cells).push_back(thingOf(word));
    }
    level.nested = std::ranges::count(level.cells, 'o', &Thing::sign) > 0;
    return level;
}

struct Light {
    int cell = 0;
    // One step, with y downwards.
    int x = 0;
    int y = 0;
    int colours = 7;
    Number strength = {1};
    std::set<int> splitters = {};
};

Light leaving(int cell, char arrow) {
    return {cell, (arrow == '>' ? 1 : 0) - (arrow == '<' ? 1 : 0),
            (arrow == 'v' ? 1 : 0) - (arrow == '^' ? 1 : 0)};
}

Light turned(Light light, long degreesClockwise) {
    for (long turn = (degreesClockwise + 360) % 360; turn > 0; turn -= 45)
        std::tie(light.x, light.y) =
            std::pair(std::clamp(light.x - light.y, -1, 1), std::clamp(light.x + light.y, -1, 1));
    return light;
}

class Run {
public:
    Run(const Level& level, const std::vector<int>& combiners) : m_level(level) {
        for (int cell = 0; const Thing& thing : level.cells) {
            if (std::string_view("<>^v").find(thing.sign) != std::string_view::npos) {
                Light light = leaving(cell, thing.sign);
                light.colours = thing.colours == 0 ? 7 : thing.colours;
                light.strength = thing.number.above == 0 ? Number{1} : thing.number;
                follow(light);
            }
            ++cell;
        }
        for (const int cell : combiners) {
            m_spent.push_back(cell);
            if (m_gathered.contains(cell))
                follow(m_gathered[cell]);
        }
    }

    std::set<int> awake;
    bool startled = false;
    // Light came to a combiner that had gone before the one that sent it.
    bool late = false;

private:
    void follow(Light light) {
        const int column = (light.cell % m_level.side) + light.x;
        const int row = (light.cell / m_level.side) + light.y;
        if (std::min(row, column) < 0 || std::max(row, column) >= m_level.side || light.strength.above <= 0 ||
            light.colours == 0)
            return;
        light.cell = (row * m_level.side) + column;
        const Thing& thing = m_level.cells[light.cell];
        switch (thing.sign) {
        case '!': startled = true; break;
        case '*':
            if ((thing.colours == 0 || thing.colours == light.colours) &&
                (thing.number.above == 0 || thing.number == light.strength))
                awake.insert(light.cell);
            break;
        case 'x': light.strength = light.strength.times(thing.number.above, 1); break;
        case '-': light.strength = light.strength.plus(thing.number.times(-1, 1)); break;
        case 'f': light.colours &= thing.colours; break;
        case 'R': light = turned(light, thing.number.above); break;
        case 'L': light = turned(light, -thing.number.above); break;
        case '.':
        case 'o': break;
        default: part(light, thing); return;
        }
        follow(light);
    }

    void part(Light light, const Thing& thing) {
        const bool splits = thing.sign == 'S' || thing.sign == 'Z' || thing.sign == 'Y';
        if (splits && !light.splitters.insert(light.cell).second)
            return;
        light.strength = light.strength.times(1, thing.sign == 'Y' ? 3 : 1 + (splits ? 1 : 0));
        const int rising = (thing.sign == '/' || thing.sign == 'S' ? 1 : 0) -
                           (thing.sign == '\\' || thing.sign == 'Z' ? 1 : 0);
        if (thing.sign == '+') {
            gather(light, thing.arrow);
        } else if (thing.sign == 'Y') {
            for (const int turn : {-90, 0, 90})
                follow(turned(light, turn));
        } else if (rising != 0 && light.x * light.y == 0) {
            if (splits)
                follow(light);
            std::tie(light.x, light.y) = std::pair(-rising * light.y, -rising * light.x);
            follow(light);
        }
    }

    void gather(const Light& light, char arrow) {
        if (std::ranges::count(m_spent, light.cell) > 0) {
            late = late || light.cell != m_spent.back();
            return;
        }
        Light empty = leaving(light.cell, arrow);
        empty.colours = 0;
        empty.strength = {};
        Light& sum = m_gathered.try_emplace(light.cell, empty).first->second;
        sum.colours |= light.colours;
        sum.strength = sum.strength.plus(light.strength);
        sum.splitters.insert(light.splitters.begin(), light.splitters.end());
    }

    const Level& m_level;
    std::map<int, Light> m_gathered;
    std::vector<int> m_spent;
};

// By folding the grid, a mirror's two ends with it.
bool isSymmetrical(const Level& level) {
    using Fold = std::array<int, 4>;
    const std::map<std::string, std::vector<Fold>> folds{
        {"upright", {{-1, 0, 0, 1}}}, {"flat", {{1, 0, 0, -1}}},    {"cross", {{-1, 0, 0, 1}, {1, 0, 0, -1}}},
        {"falling", {{0, 1, 1, 0}}},  {"rising", {{0, -1, -1, 0}}}, {"half-turn", {{-1, 0, 0, -1}}}};
    if (!folds.contains(level.rule))
        return true;
    // In quarters of a cell, from the middle of the grid.
    std::set<std::pair<int, int>> ends;
    for (int cell = 0; cell < std::ssize(level.cells); ++cell) {
        const char sign = level.cells[cell].sign;
        for (const int end : sign == '/' || sign == '\\' ? std::vector{-1, 1} : std::vector<int>())
            ends.emplace((4 * (cell % level.side)) - (2 * level.side) + 2 + end,
                         (4 * (cell / level.side)) - (2 * level.side) + 2 + (sign == '/' ? -end : end));
    }
    return std::ranges::all_of(folds.at(level.rule), [&](const Fold& by) {
        return std::ranges::all_of(ends, [&](const auto& end) {
            return ends.contains(
                {(by[0] * end.first) + (by[1] * end.second), (by[2] * end.first) + (by[3] * end.second)});
        });
    });
}

bool isWon(const Level& level, bool nestFilled) {
    std::vector<int> combiners;
    for (int cell = 0; cell < std::ssize(level.cells); ++cell) {
        if (level.cells[cell].sign == '+')
            combiners.push_back(cell);
    }
    // With no order in which none is late, they come back to that of the grid.
    while (combiners.size() > 1 && Run(level, combiners).late &&
           std::ranges::next_permutation(combiners).found) {
    }
    const Run run(level, combiners);
    return !run.awake.empty() &&
           std::ssize(run.awake) == std::ranges::count(level.cells, '*', &Thing::sign) && !run.startled &&
           (nestFilled || !level.nested) && isSymmetrical(level);
}

std::vector<Thing> waysOf(const Thing& thing) {
    if (thing.sign == '+')
        return {{'+', '>'}, {'+', 'v'}, {'+', '<'}, {'+', '^'}};
    const std::map<char, char> others{{'/', '\\'}, {'S', 'Z'}, {'R', 'L'}};
    return others.contains(thing.sign)
               ? std::vector<Thing>{thing, {others.at(thing.sign), 0, 0, thing.number}}
               : std::vector{thing};
}

// With so many more pieces, from that place in the tray on.
bool canWin(Level& level, int pieces, std::size_t from, bool nestFilled, long& boards) {
    if (pieces == 0)
        return --boards >= 0 && isWon(level, nestFilled);
    for (std::size_t next = from; next < level.tray.size() && boards >= 0; ++next) {
        const bool crystal = level.tray[next].sign == '*';
        for (Thing& cell : level.cells) {
            const Thing was = cell;
            for (const Thing& way :
                 was.sign == (crystal ? 'o' : '.') ? waysOf(level.tray[next]) : std::vector<Thing>()) {
                cell = way;
                if (canWin(level, pieces - 1, next + 1, nestFilled || crystal, boards))
                    return true;
            }
            cell = was;
        }
    }
    return false;
}

} // namespace

bool wins(const std::string& layout, const std::string& answer) {
    Level level = levelOf(layout);
    std::istringstream words(answer);
    for (std::string word; words >> word;)
        level.cells.at(static_cast<std::size_t>(((word[0] - '0') * level.side) + word[2]) - '0') =
            thingOf(word.substr(4));
    return isWon(level, answer.find('*') != std::string::npos);
}

std::optional<int> parOf(const std::string& layout, long boards) {
    Level level = levelOf(layout);
    for (int pieces = 0; pieces <= std::ssize(level.tray); ++pieces) {
        if (canWin(level, pieces, 0, false, boards))
            return pieces;
        if (boards < 0)
            return std::nullopt;
    }
    return -1;
}

} // namespace numberyard::test::oracle
