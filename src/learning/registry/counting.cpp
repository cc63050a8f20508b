#include "learning/registry/making.h"

#include <algorithm>

namespace numberyard::registry {
namespace {

// The child builds it in the colours that are shown. A miss shows a five and the rest, or a ten and the rest.
Parts howMany(int count, Figure shown) {
    const int boxes = count > 10 ? 20 : 10;
    const int full = std::min(count, count > 10 ? 10 : 5);
    return {.text = "?",
            .answer = count,
            .model = frames(boxes, shown.amounts),
            .steps = {full < count ? say("# + # = #", full, count - full, count)
                                   : say("# + 1 = #", count - 1, count)},
            .tip = count > 10 ? Tip::TenAndOnes : Tip::RowOfFive,
            .slips = {{Slip::OffByOne, count + 1}, {Slip::OffByOne, count - 1}},
            .lands = {0, 1},
            .prompt = Prompt::HowMany,
            .shown = quiet(std::move(shown)),
            .written = frames(boxes, {{1, full}, {1, count - full, Second}})};
}

Figure dots(int pattern, Amounts amounts) {
    return {.kind = Drawn::Dots, .amounts = std::move(amounts), .divisions = pattern};
}

Parts quickDots(Random& random, int patterns) {
    const int count = random.between(1, 5);
    const int pattern = patterns == 0 ? 0 : random.between(1, patterns);
    const int rest = count / 2;
    Parts parts = howMany(count, dots(pattern, {{1, count}}));
    parts.model = dots(pattern, {{1, count}});
    parts.written = dots(pattern, {{1, count - rest}, {1, rest, Second}});
    parts.steps = {say("# + # = #", count - rest, rest, count)};
    parts.tip = Tip::SmallGroups;
    return parts;
}

Parts countInFrames(Random& random, int boxes) {
    const int count = random.between(boxes == 10 ? 3 : 11, boxes);
    return howMany(count, frames(boxes, {{1, count}}));
}

Parts countScattered(Random& random, int patterns) {
    const int count = random.between(5, 10);
    return howMany(count, dots(random.between(1, patterns), {{1, count}}));
}

Parts oneMoreOrLess(Random& random, int change) {
    const int count = random.between(1, 9) + (change < 0 ? 1 : 0);
    const Amounts amounts = change > 0 ? Amounts{{1, count, First, 0, true}, {1, 1, Second}}
                                       : Amounts{{1, count - 1, First, 0, true}, {1, 1, TakenAway}};
    const Term sum = say(change > 0 ? "# + 1" : "# - 1", count);
    return {.text = say("# = ?", sum),
            .answer = count + change,
            .model = frames(10, amounts),
            .steps = {say("# = #", sum, count + change)},
            .tip = Tip::NextNumber,
            .slips = {{Slip::WrongWay, count - change}, {Slip::OffByOne, count}},
            .lands = {0, change > 0 ? 1 : 0},
            .shown = quiet(frames(10, amounts))};
}

Parts countOnToTen(Random& random, int step) {
    const int least = random.between(1, 7);
    return sequence(random, step > 0 ? least : least + 3, step);
}

Parts tenAndOnes(Random& random, int blank) {
    const int ones = random.between(1, 9);
    Parts parts = howMany(10 + ones, frames(20, {{1, 10}, {1, ones, Second}}));
    parts.text = blank == 0 ? say("10 + # = ?", ones) : say("# = 10 + ?", 10 + ones);
    parts.answer = blank == 0 ? 10 + ones : ones;
    parts.slips = {{Slip::DigitsReversed, (10 * ones) + 1}, {Slip::WrongPlace, 100 + ones}};
    if (blank > 0)
        parts.slips = {{Slip::WrongOperation, 20 + ones}, {Slip::StoppedEarly, 10 + ones}};
    parts.lands = {blank == 0 ? 0 : 10, 1};
    parts.prompt = Prompt::None;
    return parts;
}

Parts compareToTwenty(Random& random, int most) {
    const int first = random.between(most / 4, most);
    const int second = random.chance(0.15) ? first : random.between(most / 4, most);
    Parts parts = comparison(first, second);
    parts.model = frames(most, {{1, first}, {1, second, Second, 1}});
    parts.shown = most == 10 ? quiet(parts.model) : Figure();
    return parts;
}

Figure lineToTwenty(int end, int value) {
    const int stride = std::min(10, (value - 1) / 5 * 5);
    return line(0, end, end, 0, {{stride, stride > 0 ? 1 : 0}, {1, value - stride, Second}});
}

Parts placeToTwenty(Random& random, int end) {
    const int value = random.between(1, end - 1);
    return placing(lineToTwenty(end, value), value, end);
}

Parts readToTwenty(Random& random, int end) {
    const int value = random.between(1, end - 1);
    return reading(lineToTwenty(end, value), value);
}

// The size is the step. It is negative for counting back.
Parts countToAHundred(Random& random, int step) {
    // Most cross a ten, which is where a count goes astray.
    const int tens = 10 * random.between(2, 10);
    const int least = random.chance(0.3) ? random.between(11, 96) : std::min(97, tens - random.between(1, 3));
    return sequence(random, step > 0 ? least : least + 3, step);
}

Parts countInSteps(Random& random, int step) {
    const int least = step * random.between(0, 7);
    return random.chance(0.7) ? sequence(random, least, step) : sequence(random, least + (3 * step), -step);
}

Parts countInOdds(Random& random, int /*size*/) {
    const int least = 1 + (2 * random.between(0, 9));
    return random.chance(0.7) ? sequence(random, least, 2) : sequence(random, least + 6, -2);
}

Parts oddOrEven(Random& random, int most) {
    const int number = random.between(most == 10 ? 2 : 7, most);
    const bool odd = number % 2 == 1;
    const Figure pairs{Drawn::Array, {{2, number / 2}, {1, number % 2, Second, 1}}};
    return {.text = number,
            .answer = odd ? "odd" : "even",
            .model = pairs,
            .steps = {odd ? say("# = # + 1", number, number - 1)
                          : say("# = # + #", number, number / 2, number / 2)},
            .tip = Tip::Pairs,
            .slips = {{Slip::OddOrEven, odd ? "even" : "odd"}},
            .prompt = Prompt::OddOrEven,
            .shown = most == 10 ? quiet(pairs) : Figure(),
            .choices = {"odd", "even"}};
}

// clang-format off
constexpr auto countingTopics = std::to_array<Topic>({
    {.id = TopicId{24}, .key = "subitise", .name = QT_TRANSLATE_NOOP("Learning", "Quick dots"), .year = 0,
     .emblem = "1 2 3", .commonCore = "K.CC.B.4", .tiles = 5,
     .kinds = {{{"dice", quickDots, 0}, {"scattered", quickDots, 6}}}},
    {.id = TopicId{25}, .key = "count.10", .name = QT_TRANSLATE_NOOP("Learning", "Counting to 10"), .year = 0,
     .emblem = "8 9 10", .needs = "subitise", .commonCore = "K.CC.B.5", .slowSeconds = 8, .tiles = 10,
     .kinds = {{{"frame", countInFrames, 10}, {"scattered", countScattered, 6}}}},
    {.id = TopicId{26}, .key = "more.less", .name = QT_TRANSLATE_NOOP("Learning", "One more, one less"), .year = 0,
     .emblem = "4 + 1", .needs = "count.10", .commonCore = "K.CC.B.4, K.CC.A.2", .slowSeconds = 6, .tiles = 10,
     .kinds = {{{"more", oneMoreOrLess, 1}, {"less", oneMoreOrLess, -1}, {"on", countOnToTen, 1},
                {"back", countOnToTen, -1}}}},
    {.id = TopicId{27}, .key = "count.20", .name = QT_TRANSLATE_NOOP("Learning", "Ten and some more"), .year = 0,
     .emblem = "10 + 3", .needs = "count.10", .commonCore = "K.NBT.A.1", .slowSeconds = 8,
     .kinds = {{{"frames", countInFrames, 20}, {"join", tenAndOnes, 0}, {"split", tenAndOnes, 1}}}},
    {.id = TopicId{28}, .key = "compare.20", .name = QT_TRANSLATE_NOOP("Learning", "More or less?"), .year = 1,
     .emblem = "3 < 8", .needs = "count.20", .england = "1NPV-2", .commonCore = "K.CC.C.7", .slowSeconds = 5,
     .kinds = {{{"counters", compareToTwenty, 10}, {"numerals", compareToTwenty, 20}}}},
    {.id = TopicId{29}, .key = "line.20", .name = QT_TRANSLATE_NOOP("Learning", "The line to 20"), .year = 1,
     .emblem = "0 , 20", .needs = "count.20", .england = "1NPV-2", .slowSeconds = 10,
     .kinds = {{{"place10", placeToTwenty, 10}, {"read10", readToTwenty, 10}, {"place20", placeToTwenty, 20},
                {"read20", readToTwenty, 20}}}},
    {.id = TopicId{30}, .key = "count.100", .name = QT_TRANSLATE_NOOP("Learning", "Counting to 100"), .year = 1,
     .emblem = "49 , 50", .needs = "count.20, more.less", .england = "1NPV-1", .commonCore = "K.CC.A.2, 1.NBT.A.1",
     .slowSeconds = 8, .kinds = {{{"on", countToAHundred, 1}, {"back", countToAHundred, -1}}}},
    {.id = TopicId{31}, .key = "odd.even", .name = QT_TRANSLATE_NOOP("Learning", "Odd and even"), .year = 1,
     .emblem = "2 4 6", .needs = "count.20", .england = "1AS-1", .commonCore = "2.OA.C.3", .slowSeconds = 6,
     .kinds = {{{"pairs", oddOrEven, 10}, {"numerals", oddOrEven, 20}}}},
    {.id = TopicId{32}, .key = "count.steps", .name = QT_TRANSLATE_NOOP("Learning", "Counting in 2s, 5s and 10s"),
     .year = 1, .emblem = "5 , 10", .needs = "count.100", .england = "1NF-2", .commonCore = "K.CC.A.1, 2.NBT.A.2",
     .slowSeconds = 8,
     .kinds = {{{"tens", countInSteps, 10}, {"twos", countInSteps, 2}, {"fives", countInSteps, 5},
                {"odds", countInOdds}}}},
});
// clang-format on

} // namespace

std::span<const Topic> countingLine() {
    return countingTopics;
}

} // namespace numberyard::registry
