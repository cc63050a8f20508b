#include "learning/registry/sums.h"

namespace numberyard::registry {
namespace {

// The size says which is the blank: the whole, or a part.
Parts partsOfTen(Random& random, int blank) {
    const int whole = random.between(4, 10);
    const int first = random.between(1, whole - 1);
    const int second = whole - first;
    const Figure model{Drawn::PartWhole, {{1, first, First, 0, blank > 0}, {1, second, Second}}};
    Figure shown = quiet(model);
    shown.amounts.back().label = blank > 0 ? "?" : "";
    return {.text = blank > 0 ? say("# = # + ?", whole, first) : say("? = # + #", first, second),
            .answer = blank > 0 ? second : whole,
            .model = model,
            .steps = {say("# = # + #", whole, first, second)},
            .slips = {{Slip::WrongOperation, blank > 0 ? whole + first : std::abs(first - second)},
                      {Slip::OffByOne, (blank > 0 ? second : whole) - 1}},
            .shown = shown};
}

Parts matchThePicture(Random& random, int sign) {
    const int whole = random.between(5, 10);
    const int second = random.between(1, (whole - 1) / 2);
    const int first = whole - second;
    const Term sum = say("# + # = #", first, second, whole);
    const Term difference = say("# - # = #", whole, second, first);
    const Term answer = sign > 0 ? sum : difference;
    const Figure model =
        frames(10, {{1, first, First, 0, sign < 0}, {1, second, sign > 0 ? Second : TakenAway}});
    const std::vector<Parts::Pitfall> wrong{
        {Slip::WrongOperation, sign > 0 ? say("# - # = #", first, second, first - second)
                                        : say("# + # = #", whole, second, whole + second)},
        {Slip::OffByOne, sign > 0 ? say("# + # = #", first + 1, second, whole + 1)
                                  : say("# - # = #", whole - 1, second, first - 1)}};
    return {.text = "?",
            .answer = answer,
            .model = model,
            .steps = {answer},
            .tip = sign > 0 ? Tip::CountOn : Tip::TakeAway,
            .slips = wrong,
            .prompt = Prompt::WhichMatches,
            .shown = quiet(model),
            .choices = among(random, answer, wrong)};
}

Parts blankAnywhere(Random& random, int /*size*/) {
    const int whole = random.between(4, 10);
    const int first = random.between(1, whole - 1);
    const int second = whole - first;
    const auto [text, answer] =
        random.anyOf<std::pair<Term, int>>({{say("? + # = #", second, whole), first},
                                            {say("# - ? = #", whole, first), second},
                                            {say("? - # = #", second, first), whole},
                                            {say("# = ? + #", whole, second), first}});
    return {
        .text = text,
        .answer = answer,
        .model = {Drawn::PartWhole, {{1, first}, {1, second, Second}}},
        .steps = {say("# + # = #", first, second, whole), say("# - # = #", whole, second, first)},
        .slips = {{Slip::WrongOperation, answer == whole ? std::abs(first - second) : (2 * whole) - answer},
                  {Slip::OffByOne, answer - 1}}};
}

Parts howManyMore(Random& random, int most) {
    const int larger = random.between((most / 2) + 1, most);
    const int smaller = random.between(2, larger - 1);
    const Figure rows = frames(most, {{1, larger, First, 0, true}, {1, smaller, Second, 1, true}});
    Parts parts = gapTo(smaller, larger);
    parts.model = rows;
    parts.model.amounts.push_back({1, larger - smaller, Third, 1});
    parts.steps = {say("# + # = #", smaller, larger - smaller, larger),
                   say("# - # = #", larger, smaller, larger - smaller)};
    parts.tip = Tip::TheGap;
    parts.slips = {{Slip::WrongOperation, larger + smaller}, {Slip::StoppedEarly, larger}};
    parts.lands = {};
    parts.prompt = Prompt::HowManyMore;
    parts.shown = quiet(rows);
    return parts;
}

Parts closeDifference(Random& random, int /*size*/) {
    const int ten = 10 * random.between(2, 9);
    const int smaller = ten - random.between(1, 4);
    const int larger = ten + random.between(1, 4);
    Parts parts = gapTo(smaller, larger);
    parts.text = eitherWay(random, say("# - #", larger, smaller));
    parts.tip = Tip::TheGap;
    return parts;
}

// The change is made in its tens, and then its ones, which stop at a multiple of ten.
Parts onALine(Random& random, int start, int change) {
    const int way = change < 0 ? -1 : 1;
    const int size = std::abs(change);
    const int ones = size % 10;
    const int toTen = change < 0 ? start % 10 : 10 - (start % 10);
    const int first = toTen > 0 ? std::min(ones, toTen) : ones;
    const Figure model =
        jumps(start, {{Fraction(10) * way, size / 10}, {way, first, Second}, {way, ones - first, Third}});
    const Term sign = change < 0 ? "-" : "+";
    Parts parts{.text = eitherWay(random, say("# # #", start, sign, size)),
                .answer = start + change,
                .model = model,
                .steps = stepsAlong(model),
                .tip = Tip::TensThenOnes,
                .slips = {{Slip::WrongOperation, std::abs(start - change)}},
                .lands = {0, 1}};
    if (change > 0 && ones >= toTen)
        parts.slips.push_back({Slip::NoCarry, start + change - 10});
    if (change < 0 && ones > toTen)
        parts.slips.push_back({Slip::SmallerFromLarger, start + change + (2 * (ones - toTen))});
    if (ones == 0)
        parts.slips.push_back({Slip::WrongPlace, start + (change / 10)});
    if (parts.steps.size() == 1) {
        // Only the tens change, or only the ones. From a multiple of ten, the ones come out of its last ten.
        const int onesThere = toTen == 0 ? 10 : start % 10;
        const int known = ones == 0 ? start / 10 * 10 : onesThere;
        parts.steps.insert(parts.steps.begin(), say("# # # = #", known, sign, size, known + change));
        parts.tip = Tip::KnownFact;
    } else if (size < 10) {
        parts.tip = change < 0 ? Tip::BackThroughTen : Tip::NextTenFirst;
    }
    return parts;
}

// The size is 1 or 10, and negative for taking away.
Parts onesOrTens(Random& random, int unit) {
    const int change = std::abs(unit) * random.between(2, 7);
    const int smaller = untidy(random, 11, 99 - change);
    return unit > 0 ? onALine(random, smaller, change) : onALine(random, smaller + change, -change);
}

// The size is 2 for one that crosses a ten, or else 1. It is negative for taking away.
Parts twoDigits(Random& random, int size) {
    for (;;) {
        const int change = untidy(random, 11, 59);
        const int smaller = untidy(random, 11, 99 - change);
        if (((smaller % 10) + (change % 10) >= 10) == (std::abs(size) == 2))
            return size > 0 ? onALine(random, smaller, change) : onALine(random, smaller + change, -change);
    }
}

Parts makeAHundred(Random& random, int form) {
    const int part = untidy(random, 11, 89);
    Parts parts = gapTo(part, 100);
    if (form > 0)
        parts.text = say(random.chance(0.5) ? "100 - # = ?" : "100 = ? + #", part);
    return parts;
}

// The size is the unit, and negative for taking away.
Parts scaledSum(Random& random, int size) {
    const int unit = std::abs(size);
    const int first = random.between(3, 9);
    const int second = random.between(3, 9);
    const int whole = first + second;
    const char* const pattern = size > 0 ? "# + # = #" : "# - # = #";
    const std::array terms = size > 0 ? std::array{first, second, whole} : std::array{whole, second, first};
    const Term asked = say(size > 0 ? "# + #" : "# - #", terms[0] * unit, terms[1] * unit);
    return {.text = eitherWay(random, asked),
            .answer = terms[2] * unit,
            .model =
                blocks({{unit, first, First, 0, size < 0}, {unit, second, size > 0 ? Second : TakenAway}}),
            .steps = {say(pattern, terms[0], terms[1], terms[2]), say("# = #", asked, terms[2] * unit)},
            .tip = Tip::KnownFact,
            .slips = {{Slip::WrongPlace, terms[2] * unit / 10}}};
}

int carriesIn(int first, int second) {
    int carries = 0;
    for (int place = 10; place <= 10 * std::max(first, second); place *= 10)
        carries += (first % place) + (second % place) >= place ? 1 : 0;
    return carries;
}

// The size's tens are the digits, and its ones the carries. Two carries means two or more.
std::pair<int, int> toCarry(Random& random, int size) {
    const int least = wholeOf(tenTo((size / 10) - 1));
    for (;;) {
        const int first = untidy(random, least, 8 * least);
        const int second = untidy(random, least / 2, (10 * least) - first - 1);
        if (std::min(2, carriesIn(first, second)) == size % 10)
            return {first, second};
    }
}

Parts addInColumns(Random& random, int size) {
    const auto [first, second] = toCarry(random, size);
    return writtenSum(random, first, second);
}

Parts subtractInColumns(Random& random, int size) {
    const auto [first, second] = toCarry(random, size);
    return writtenDifference(random, first + second, second);
}

// One sum is given, and the other follows from it with no working.
Parts factFamily(Random& random, int undoing) {
    const int first = untidy(random, 120, 590);
    const int second = untidy(random, 110, 390);
    const int whole = first + second;
    const auto [text, answer] =
        undoing > 0 ? random.anyOf<std::pair<Term, int>>({{say("# - # = ?", whole, first), second},
                                                          {say("# - ? = #", whole, first), second},
                                                          {say("? - # = #", second, first), whole}})
                    : random.anyOf<std::pair<Term, int>>({{say("# + ? = #", second, whole), first},
                                                          {say("# = ? + #", whole, first), second}});
    return {
        .text = say("# + # = # ; #", first, second, whole, text),
        .answer = answer,
        .model = {Drawn::Bars, {{first, 1}, {second, 1, Second}}},
        .steps = {withBlankFilled(text, Term(answer))},
        .slips = {{Slip::WrongInverse, answer == whole ? std::abs(first - second) : (2 * whole) - answer}}};
}

Parts missingWhole(Random& random, int /*size*/) {
    const int taken = untidy(random, 12, 49);
    const int left = untidy(random, 12, 49);
    return {.text = say("? - # = #", taken, left),
            .answer = taken + left,
            .model = {Drawn::Bars, {{left, 1}, {taken, 1, Second}}},
            .steps = {say("# + # = #", left, taken, left + taken)},
            .slips = {{Slip::WrongInverse, std::abs(left - taken)}}};
}

// clang-format off
constexpr auto addingTopics = std::to_array<Topic>({
    {.id = TopicId{49}, .key = "add.5", .name = QT_TRANSLATE_NOOP("Learning", "Adding and taking to 5"), .year = 0,
     .emblem = "2 + 1", .needs = "count.10", .england = "1NF-1", .commonCore = "K.OA.A.5", .tiles = 5,
     .facts = sumsToFive},
    {.id = TopicId::BondsOfFive, .key = "bonds.5", .name = QT_TRANSLATE_NOOP("Learning", "Friends of 5"), .year = 0,
     .emblem = "3 + 2", .needs = "add.5", .england = "1NF-1", .commonCore = "K.OA.A.5", .tiles = 5,
     .facts = friendsOfFive, .setName = "five"},
    {.id = TopicId{50}, .key = "split.10", .name = QT_TRANSLATE_NOOP("Learning", "Parts and wholes"), .year = 1,
     .emblem = "7 = 3 + 4", .needs = "bonds.5, count.10", .england = "1AS-1", .commonCore = "K.OA.A.3",
     .slowSeconds = 8, .tiles = 10, .kinds = {{{"whole", partsOfTen, 0}, {"part", partsOfTen, 1}}}},
    {.id = TopicId::BondsOfTen, .key = "bonds.10", .name = QT_TRANSLATE_NOOP("Learning", "Friends of 10"), .year = 1,
     .emblem = "7 + 3", .needs = "bonds.5", .england = "1NF-1", .commonCore = "K.OA.A.4", .tiles = 10,
     .facts = friendsOfTen, .setName = "ten"},
    {.id = TopicId{51}, .key = "add.10", .name = QT_TRANSLATE_NOOP("Learning", "Adding to 10"), .year = 1,
     .emblem = "4 + 3", .needs = "split.10", .england = "1NF-1, 2NF-1", .commonCore = "1.OA.C.6", .tiles = 10,
     .facts = sumsToTen},
    {.id = TopicId{52}, .key = "subtract.10", .name = QT_TRANSLATE_NOOP("Learning", "Taking away within 10"),
     .year = 1, .emblem = "9 - 4", .needs = "add.10", .england = "1NF-1, 2NF-1", .commonCore = "1.OA.C.6, 1.OA.B.4",
     .tiles = 10, .facts = differencesToTen},
    {.id = TopicId{53}, .key = "stories.10", .name = QT_TRANSLATE_NOOP("Learning", "Picture stories"), .year = 1,
     .emblem = "+ - =", .needs = "subtract.10", .england = "1AS-2", .commonCore = "K.OA.A.1, 1.OA.D.8",
     .slowSeconds = 10, .tiles = 10,
     .kinds = {{{"more", matchThePicture, 1}, {"fewer", matchThePicture, -1}, {"blank", blankAnywhere}}}},
    {.id = TopicId::BondsOfTwenty, .key = "bonds.20", .name = QT_TRANSLATE_NOOP("Learning", "Friends of 20"),
     .year = 2, .emblem = "13 + 7", .needs = "bonds.10, count.20", .england = "2AS-1", .commonCore = "2.OA.B.2",
     .facts = friendsOfTwenty, .setName = "twenty"},
    {.id = TopicId{54}, .key = "add.20", .name = QT_TRANSLATE_NOOP("Learning", "Adding across 10"), .year = 2,
     .emblem = "8 + 5", .needs = "bonds.10, add.10", .england = "2AS-1, 3NF-1", .commonCore = "1.OA.C.6, 2.OA.B.2",
     .slowSeconds = 5, .facts = sumsAcrossTen},
    {.id = TopicId{55}, .key = "subtract.20", .name = QT_TRANSLATE_NOOP("Learning", "Taking away across 10"),
     .year = 2, .emblem = "13 - 5", .needs = "add.20, subtract.10", .england = "2AS-1, 3NF-1",
     .commonCore = "1.OA.C.6, 2.OA.B.2", .slowSeconds = 5, .facts = differencesAcrossTen},
    {.id = TopicId{56}, .key = "difference", .name = QT_TRANSLATE_NOOP("Learning", "How many more?"), .year = 2,
     .emblem = "32 - 29", .needs = "subtract.10, count.100", .england = "2AS-2",
     .commonCore = "1.OA.B.4, 2.NBT.B.5",
     .slowSeconds = 10,
     .kinds = {{{"ten", howManyMore, 10}, {"twenty", howManyMore, 20}, {"close", closeDifference}}}},
    {.id = TopicId{57}, .key = "add.ones.tens", .name = QT_TRANSLATE_NOOP("Learning", "Just ones, or just tens"),
     .year = 2, .emblem = "46 + 30", .needs = "place.100, subtract.20", .england = "2AS-3",
     .commonCore = "1.NBT.C.4, 2.NBT.B.5", .slowSeconds = 8,
     .kinds = {{{"tens", onesOrTens, 10}, {"tensback", onesOrTens, -10}, {"ones", onesOrTens, 1},
                {"onesback", onesOrTens, -1}}}},
    {.id = TopicId{58}, .key = "add.100", .name = QT_TRANSLATE_NOOP("Learning", "Adding within 100"), .year = 2,
     .emblem = "27 + 38", .needs = "add.ones.tens", .england = "2AS-4", .commonCore = "2.NBT.B.5",
     .slowSeconds = 14, .kinds = {{{"plain", twoDigits, 1}, {"bridging", twoDigits, 2}}}},
    {.id = TopicId{59}, .key = "subtract.100", .name = QT_TRANSLATE_NOOP("Learning", "Taking away within 100"),
     .year = 2, .emblem = "63 - 27", .needs = "add.100", .england = "2AS-4", .commonCore = "2.NBT.B.5",
     .slowSeconds = 16, .kinds = {{{"plain", twoDigits, -1}, {"bridging", twoDigits, -2}}}},
    {.id = TopicId::BondsOfHundred, .key = "bonds.100", .name = QT_TRANSLATE_NOOP("Learning", "Friends of 100"),
     .year = 3, .emblem = "65 + 35", .needs = "bonds.20", .england = "3AS-1", .commonCore = "2.NBT.B.5",
     .facts = friendsOfAHundred, .setName = "hundred"},
    {.id = TopicId{60}, .key = "make.100", .name = QT_TRANSLATE_NOOP("Learning", "Any number to 100"), .year = 3,
     .emblem = "100 - 37", .needs = "bonds.100, add.100", .england = "3AS-1", .commonCore = "2.NBT.B.5",
     .slowSeconds = 8, .kinds = {{{"gap", makeAHundred, 0}, {"take", makeAHundred, 1}}}},
    {.id = TopicId{61}, .key = "add.tens", .name = QT_TRANSLATE_NOOP("Learning", "Adding and taking tens"), .year = 3,
     .emblem = "80 + 60", .needs = "subtract.20, tens.100", .england = "3NF-3", .commonCore = "2.NBT.B.7",
     .slowSeconds = 7, .kinds = {{{"add", scaledSum, 10}, {"take", scaledSum, -10}}}},
    {.id = TopicId{62}, .key = "add.columns", .name = QT_TRANSLATE_NOOP("Learning", "Adding in columns"), .year = 3,
     .emblem = "274 + 158", .needs = "add.100, place.1000", .england = "3AS-2", .commonCore = "3.NBT.A.2",
     .slowSeconds = 30,
     .kinds = {{{"plain", addInColumns, 30}, {"carry", addInColumns, 31}, {"carries", addInColumns, 32}}}},
    {.id = TopicId{63}, .key = "subtract.columns", .name = QT_TRANSLATE_NOOP("Learning", "Taking away in columns"),
     .year = 3, .emblem = "532 - 178", .needs = "add.columns, subtract.100", .england = "3AS-2",
     .commonCore = "3.NBT.A.2", .slowSeconds = 36,
     .kinds = {{{"plain", subtractInColumns, 30}, {"exchange", subtractInColumns, 31},
                {"exchanges", subtractInColumns, 32}}}},
    {.id = TopicId{64}, .key = "inverses", .name = QT_TRANSLATE_NOOP("Learning", "One sum, four facts"), .year = 3,
     .emblem = "+ , -", .needs = "subtract.100, stories.10", .england = "3AS-3", .commonCore = "1.OA.B.3, 3.NBT.A.2",
     .slowSeconds = 14, .kinds = {{{"turned", factFamily, 0}, {"undone", factFamily, 1}, {"whole", missingWhole}}}},
    {.id = TopicId{65}, .key = "add.hundreds", .name = QT_TRANSLATE_NOOP("Learning", "Adding and taking hundreds"),
     .year = 4, .emblem = "800 + 600", .needs = "add.tens, hundreds.1000", .england = "4NF-3",
     .commonCore = "4.NBT.B.4", .slowSeconds = 7, .kinds = {{{"add", scaledSum, 100}, {"take", scaledSum, -100}}}},
    {.id = TopicId{66}, .key = "add.large", .name = QT_TRANSLATE_NOOP("Learning", "Adding large numbers"), .year = 4,
     .emblem = "+ 4586", .needs = "add.columns, place.10000", .commonCore = "4.NBT.B.4", .slowSeconds = 40,
     .kinds = {{{"carry", addInColumns, 41}, {"carries", addInColumns, 42}, {"five", addInColumns, 52}}}},
    {.id = TopicId{67}, .key = "subtract.large", .name = QT_TRANSLATE_NOOP("Learning", "Taking away large numbers"),
     .year = 4, .emblem = "- 2795", .needs = "subtract.columns, add.large", .commonCore = "4.NBT.B.4",
     .slowSeconds = 45,
     .kinds = {{{"exchange", subtractInColumns, 41}, {"exchanges", subtractInColumns, 42},
                {"five", subtractInColumns, 52}}}},
});
// clang-format on

} // namespace

std::span<const Topic> addingLine() {
    return addingTopics;
}

} // namespace numberyard::registry
