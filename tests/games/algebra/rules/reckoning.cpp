#include "games/algebra/rules/reckoning.h"

#include <algorithm>
#include <cmath>

namespace numberyard::test {
namespace {

constexpr double nearlyNothing = 1e-7;

double sumFrom(std::string_view& rest, const Letters& letters);

// Numbers, letters and brackets that stand side by side.
double productFrom(std::string_view& rest, const Letters& letters) {
    double product = 1;
    while (!rest.empty() && std::string_view("+-*/)").find(rest.front()) == std::string_view::npos) {
        std::size_t length = 1;
        if (rest.front() == '(') {
            rest.remove_prefix(1);
            product *= sumFrom(rest, letters);
        } else if (rest.front() > '9') {
            product *= letters.contains(rest.front()) ? letters.at(rest.front()) : 3;
        } else {
            length = std::min(rest.size(), rest.find_first_not_of("0123456789."));
            const std::string_view number = rest.substr(0, length);
            double value = 0;
            for (const char digit : number)
                value = digit == '.' ? value : (10 * value) + (digit - '0');
            product *=
                value / std::pow(10, number.size() - std::min(number.size() - 1, number.find('.')) - 1);
        }
        rest.remove_prefix(length);
    }
    return product;
}

double sumFrom(std::string_view& rest, const Letters& letters) {
    double sum = 0;
    while (!rest.empty() && rest.front() != ')') {
        const double sign = rest.front() == '-' ? -1 : 1;
        rest.remove_prefix(rest.front() == '-' || rest.front() == '+' ? 1 : 0);
        double term = sign * productFrom(rest, letters);
        while (rest.starts_with('*') || rest.starts_with('/')) {
            const bool divides = rest.front() == '/';
            rest.remove_prefix(1);
            term = divides ? term / productFrom(rest, letters) : term * productFrom(rest, letters);
        }
        sum += term;
    }
    return sum;
}

} // namespace

double reckon(std::string_view expression, const Letters& letters) {
    return sumFrom(expression, letters);
}

std::array<std::string, 3> piecesOfLine(const std::string& line) {
    const std::size_t first = line.find_first_of("=<>!");
    const std::size_t after = line.find_last_of("=<>") + 1;
    return {line.substr(0, first), line.substr(after), line.substr(first, after - first)};
}

double gapOf(const std::string& line, const Letters& letters) {
    return reckon(piecesOfLine(line)[0], letters) - reckon(piecesOfLine(line)[1], letters);
}

bool isTrueAt(const std::string& line, const Letters& letters) {
    const double gap = gapOf(line, letters);
    const std::string sign = piecesOfLine(line)[2];
    if (std::abs(gap) < nearlyNothing)
        return sign != "!=" && sign.back() == '=';
    return sign == "!=" || sign.front() == (gap < 0 ? '<' : '>');
}

Letters rootOf(const std::vector<std::string>& lines, Letters others) {
    const auto at = [&](const std::string& line, double x, double y) {
        others['X'] = x;
        if (lines.size() > 1)
            others['y'] = y;
        return gapOf(line, others);
    };
    const auto slopesOf = [&](const std::string& line) {
        const double origin = at(line, 0, 0);
        return std::array{at(line, 1, 0) - origin, at(line, 0, 1) - origin, -origin};
    };
    const auto [a, b, e] = slopesOf(lines.front());
    const auto [c, d, f] = lines.size() > 1 ? slopesOf(lines.back()) : std::array{0.0, 1.0, 0.0};
    const double determinant = (a * d) - (b * c);
    if (std::abs(determinant) < nearlyNothing)
        return {};
    at(lines.front(), ((e * d) - (b * f)) / determinant, ((a * f) - (e * c)) / determinant);
    return others;
}

bool meanTheSame(const std::vector<std::string>& one, const std::vector<std::string>& other) {
    const auto allTrue = [](const std::vector<std::string>& lines, const Letters& letters) {
        return std::ranges::all_of(lines, [&](const std::string& line) { return isTrueAt(line, letters); });
    };
    // Two sets of values for a formula's other letters.
    for (const Letters& others : {Letters{{'a', 2}, {'c', 7}, {'u', 5}, {'y', 11}, {'m', 4}},
                                  Letters{{'b', 1.5}, {'s', 8}, {'v', 9}}}) {
        const Letters root = rootOf(one, others);
        if (root.empty() != rootOf(other, others).empty())
            return false;
        for (const double step : {-0.25, 0.0, 0.25}) {
            Letters near = root;
            near['X'] += step;
            if (allTrue(one, near) != allTrue(other, near))
                return false;
        }
    }
    return true;
}

} // namespace numberyard::test
