#pragma once

#include <array>
#include <string_view>

namespace numberyard::test {

// How far the numbers of a question and its answer may go. Where a topic's criterion gives a range, it is
// that.
struct TopicLimits {
    // Parted by spaces.
    std::string_view keys;
    int most = 0;
    int decimals = 0;
    // The largest bottom of a fraction, or 0 if there are none.
    int bottom = 0;
    bool negatives = false;
};

// clang-format off
inline constexpr auto topicLimits = std::to_array<TopicLimits>({
    {"subitise add.5 bonds.5", 5},
    {"count.10 more.less split.10 bonds.10 add.10 subtract.10 stories.10", 10},
    {"count.20 compare.20 line.20 odd.even bonds.20 add.20 subtract.20", 20},
    {"doubles", 24},
    {"halves", 24, 0, 2},
    {"count.100 count.steps place.100 compare.100 line.100 difference add.ones.tens add.100 subtract.100 bonds.100 "
     "make.100 groups grouping stories.times remainders common.factors ratio unknowns", 100},
    {"tables.2.5.10 tables.4.8 tables divisions multiples factors order two.steps", 144},
    {"add.tens", 200},
    {"tens.100 place.1000 line.1000 scales.100 add.columns subtract.columns inverses times.tens rearrange distribute "
     "relations", 1000},
    {"add.hundreds", 2000},
    {"hundreds.1000 place.10000 line.10000 round.10000 scales.1000 times.100 times.hundreds divide.short divide.long", 10000},
    {"add.large subtract.large multiply.short multiply.long", 100000},
    {"place.millions powers.ten round.millions", 10000000, 3},
    // A quarter of a hundredth has four places.
    {"scales.any", 10000000, 4},
    {"fraction.name fraction.line", 1, 0, 10},
    {"fraction.add", 1, 0, 12},
    {"fraction.unit fraction.of", 144, 0, 10},
    {"mixed.line mixed.convert mixed.add fraction.times", 4, 0, 8},
    {"equivalent simplify compare.close", 1, 0, 24},
    {"compare.unlike unlike.add", 2, 0, 24},
    {"fraction.multiply", 24, 0, 24},
    {"tenths decimal.add decimal.multiply", 100, 2},
    {"place.decimal line.decimal round.decimal scales.1 decimal.facts", 10, 2},
    {"decimal.fractions", 1, 2, 10},
    {"decimal.scale", 10000, 2},
    {"measures", 10000, 2, 10},
    {"percent.name", 1, 2, 20},
    {"percent.of", 300, 2},
    {"derive", 200000, 1},
    {"negatives.line negatives.add", 20, 0, 0, true},
});
// clang-format on

} // namespace numberyard::test
