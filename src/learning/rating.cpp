#include "learning/rating.h"

#include "core/names.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace numberyard {
namespace {

// A pupil who is new gets a little over half right, of whatever they choose to begin with.
constexpr double firstLogit = 0.6;
constexpr double logitsInAYear = 1.4;
// From one kind of a topic to the next.
constexpr double harderKind = 0.3;

// How much each rating varies between pupils, or between items.
namespace spread {
constexpr double general = 0.5;
constexpr double form = 0.3;
constexpr double stage = 6;
constexpr double line = 0.4;
constexpr double topic = 0.7;
constexpr double family = 1;
constexpr double fact = 1.1;
constexpr double otherItem = 0.25;
constexpr double topicDifficulty = 0.6;
constexpr double itemDifficulty = 0.8;
// The registry has placed these already.
constexpr double knownDifficulty = 0.3;
constexpr double lift = 0.05;
} // namespace spread

// A pupil changes, so doubt grows again: with each answer, and with each day.
constexpr double topicDrift = 0.035;
constexpr double itemDrift = 0.08;
constexpr double generalDrift = 0.0005;
constexpr double dailyDrift = 0.004;
constexpr double formKept = 0.87;
// Practice teaches, most of all at first.
constexpr double topicPractice = 0.13;
constexpr double factPractice = 0.25;
// A new topic starts with this share of its prerequisites' ratings, and gives them this share of its gains.
constexpr double fromNeeds = 0.4;
constexpr double toNeeds = 0.3;

constexpr double mostForgotten = 1.8;
constexpr double firstSpacing = 3;
constexpr double longestSpacing = 120;
constexpr double spacingGrowth = 2.5;
constexpr double spacingsInAHalfLife = 8;
// After these, a pupil's answers say more of the pupil than of the topic.
constexpr int answersOnDifficulty = 4;
constexpr int answersInARun = 4;

double logistic(double logit) {
    return 1 / (1 + std::exp(-logit));
}

// Doubt draws a chance towards a half.
double slopeOf(const Rating& sum) {
    return 1 / std::sqrt(1 + (std::numbers::pi * sum.variance / 8));
}

int runWith(int run, bool right) {
    constexpr int full = 1 << answersInARun;
    const int longer = (2 * (run % (2 * full))) + (right ? 1 : 0);
    return longer < 2 * full ? longer : full + (longer % full);
}

std::string familyOf(const std::string& item) {
    std::array<int, 2> numbers{};
    std::string shape;
    std::size_t count = 0;
    for (const char character : item) {
        if (character < '0' || character > '9') {
            shape += character;
            continue;
        }
        if (!shape.ends_with('#') && ++count <= numbers.size())
            shape += '#';
        if (count > numbers.size() || numbers.at(count - 1) > 99)
            return {};
        numbers.at(count - 1) = (10 * numbers.at(count - 1)) + (character - '0');
    }
    auto [first, second] = numbers;
    if (shape == "#+?=#")
        second -= first;
    else if (shape == "#-#=?")
        first -= second;
    else if (shape == "#/#=?" && second > 0)
        first /= second;
    else if (shape != "#+#=?" && shape != "#*#=?")
        return {};
    return say("##,#", shape[1] == '+' || shape[1] == '-' ? "+" : "*", std::min(first, second),
               std::max(first, second));
}

Rated withKeys(Rated asked) {
    asked.topicKey = "t" + asked.topic;
    asked.itemKey = asked.family.empty() ? "i" + asked.topic + ' ' + asked.item : "i" + asked.item;
    if (asked.station)
        asked.lineKey.append("l").append(nameOf(strandOf(*asked.station)));
    return asked;
}

std::string runKey(int run) {
    return "r" + std::to_string(run);
}

template <typename Map>
void copyKeys(const Map& from, Map& to, std::span<const Rated> asked) {
    for (const Rated& each : asked) {
        for (const std::string& key : {each.topicKey, each.itemKey, each.family, each.lineKey}) {
            if (const auto found = from.find(key); found != from.end())
                to.insert(*found);
        }
    }
}

} // namespace

std::vector<double> Difficulty::rounded() const {
    std::vector<double> numbers{topic.mean, topic.variance, item.mean, item.variance};
    for (double& number : numbers)
        number = std::round(100 * number) / 100;
    return numbers;
}

std::optional<Difficulty> Difficulty::from(const std::vector<double>& numbers) {
    constexpr double largest = 10;
    if (numbers.size() != 4 || numbers[1] < 0 || numbers[3] < 0 ||
        std::ranges::any_of(numbers, [](double number) { return std::abs(number) > largest; }))
        return std::nullopt;
    return Difficulty{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

Rated Rated::of(std::string topic, std::string item) {
    if (const auto id = fromName<TopicId>(topic); id && strandOf(*id) != Strand::Branches)
        return of(*id, item);
    std::string family = familyOf(item);
    return withKeys({std::move(topic), std::move(item), std::move(family)});
}

Rated Rated::of(TopicId topic, const std::string& item) {
    const Topic& entry = topicOf(topic);
    if (strandOf(topic) == Strand::Branches)
        return withKeys({std::string(entry.key), {}});
    Rated asked{std::string(entry.key), item, entry.facts ? familyOf(item) : "", topic};
    const std::string_view name = std::string_view(item).substr(item.find('/') + 1);
    const auto kinds =
        std::ranges::count_if(entry.kinds, [](const Topic::Kind& kind) { return kind.make != nullptr; });
    if (const auto place = std::ranges::find(entry.kinds, name, &Topic::Kind::name) - entry.kinds.begin();
        place < kinds)
        asked.hardness = harderKind * (static_cast<double>(place) - (static_cast<double>(kinds - 1) / 2));
    return withKeys(std::move(asked));
}

Difficulty Difficulties::expected(const Rated& asked) {
    if (asked.station)
        return {{0, spread::knownDifficulty}, {0, spread::knownDifficulty}};
    return {{0, spread::topicDifficulty}, {0, asked.item.empty() ? 0 : spread::itemDifficulty}};
}

Difficulty Difficulties::of(const Rated& asked) const {
    const auto given = [this](const std::string& key, Rating before) {
        const auto found = m_evidence.find(key);
        if (found == m_evidence.end() || before.variance == 0)
            return before;
        const auto [weight, pull] = found->second;
        const double variance = 1 / ((1 / before.variance) + std::max(0.0, weight));
        return Rating{pull * variance, variance};
    };
    const Difficulty before = expected(asked);
    return isEmpty() ? before
                     : Difficulty{given(asked.topicKey, before.topic), given(asked.itemKey, before.item)};
}

double Difficulties::liftAfter(int run) const {
    const auto found = isEmpty() ? m_evidence.end() : m_evidence.find(runKey(run));
    if (found == m_evidence.end())
        return 0;
    const auto [weight, pull] = found->second;
    return pull / ((1 / spread::lift) + std::max(0.0, weight));
}

void Difficulties::add(const std::string& key, double weight, double mean) {
    m_evidence[key][0] += weight;
    m_evidence[key][1] += weight * mean;
}

void Difficulties::add(const Difficulties& others) {
    for (const auto& [key, evidence] : others.m_evidence) {
        m_evidence[key][0] += evidence[0];
        m_evidence[key][1] += evidence[1];
    }
}

Difficulties Difficulties::about(std::span<const Rated> asked) const {
    Difficulties few;
    copyKeys(m_evidence, few.m_evidence, asked);
    few.m_evidence.insert(m_evidence.lower_bound("r"), m_evidence.lower_bound("s"));
    return few;
}

// Each rating that bears on a question, as it stands today. One that does not bear has no variance.
struct Ratings::Outlook {
    Rating general;
    Rating form;
    Rating stage;
    Part line;
    Part topic;
    Part family;
    Part item;
    double forgotten = 0;
    double expected = 0;

    [[nodiscard]] Rating against(const Difficulty& difficulty) const {
        return {general.mean + form.mean + stage.mean + line.mean + topic.mean + family.mean + item.mean +
                    expected - forgotten - difficulty.topic.mean - difficulty.item.mean,
                general.variance + form.variance + stage.variance + line.variance + topic.variance +
                    family.variance + item.variance + difficulty.topic.variance + difficulty.item.variance};
    }
};

Ratings::Part Ratings::partOr(const std::string& key, double variance) const {
    const auto found = m_parts.find(key);
    return found == m_parts.end() ? Part{.variance = variance} : found->second;
}

Ratings::Part Ratings::topicPart(const Rated& asked) const {
    if (const auto found = m_parts.find(asked.topicKey); found != m_parts.end())
        return found->second;
    Part topic{.variance = spread::topic, .spacing = firstSpacing};
    if (asked.station) {
        const std::vector<TopicId>& needs = needsOf(*asked.station);
        for (const TopicId need : needs)
            topic.mean += fromNeeds * partOr(std::string("t").append(nameOf(need)), 0).mean /
                          static_cast<double>(needs.size());
    }
    return topic;
}

Ratings::Outlook Ratings::outlookOn(const Rated& asked, int today) const {
    // A calendar that has been set back forgets nothing.
    const auto since = [today](int day) { return std::max(0.0, static_cast<double>(today) - day); };
    Outlook outlook{.general = m_general.value_or(Rating{0, spread::general}),
                    .form = m_general && today <= m_day ? m_form : Rating{0, spread::form},
                    .stage = {},
                    .line = {},
                    .topic = topicPart(asked),
                    .family = asked.family.empty() ? Part() : partOr(asked.family, spread::family),
                    .item = {},
                    .expected = firstLogit - asked.hardness};
    if (!asked.item.empty())
        outlook.item = partOr(asked.itemKey, asked.family.empty() ? spread::otherItem : spread::fact);
    if (asked.station) {
        const double level = logitsInAYear * levelOf(*asked.station);
        outlook.stage = m_stage.value_or(Rating{level, spread::stage});
        outlook.stage.variance =
            std::min(spread::stage, outlook.stage.variance + (dailyDrift * since(m_day)));
        outlook.line = partOr(asked.lineKey, spread::line);
        outlook.expected -= level;
    }
    if (outlook.topic.answers > 0) {
        const int itemDay = outlook.item.answers > 0 ? outlook.item.day : outlook.topic.day;
        for (const int day : {outlook.topic.day, itemDay})
            outlook.forgotten += mostForgotten / 2 *
                                 (1 - std::exp2(-since(day) / (spacingsInAHalfLife * outlook.topic.spacing)));
        outlook.topic.variance =
            std::min(spread::topic, outlook.topic.variance + (dailyDrift * since(outlook.topic.day)));
    }
    return outlook;
}

double Ratings::chance(const Rated& asked, const Difficulty& difficulty, int today) const {
    const Rating sum = outlookOn(asked, today).against(difficulty);
    return logistic(slopeOf(sum) * sum.mean);
}

double Ratings::chance(const Rated& asked, const Difficulties& school, int today) const {
    const Outlook outlook = outlookOn(asked, today);
    const Rating sum = outlook.against(school.of(asked));
    return logistic((slopeOf(sum) * sum.mean) + school.liftAfter(outlook.topic.run));
}

// Elo's update, with the step of each rating in proportion to its variance.
Difficulties Ratings::notice(const Rated& asked, const Difficulty& difficulty, bool right, int today) {
    Outlook now = outlookOn(asked, today);
    const Rating sum = now.against(difficulty);
    const double slope = slopeOf(sum);
    const double expected = std::clamp(logistic(slope * sum.mean), 0.001, 0.999);
    const double step = slope * ((right ? 1 : 0) - expected);
    const double shrink = slope * slope * expected * (1 - expected);
    const auto move = [&](auto& rating, double drift) {
        rating.mean += rating.variance * step;
        rating.variance += drift - (rating.variance * rating.variance * shrink);
    };

    Difficulties told;
    const auto tell = [&](const std::string& key, Rating before) {
        told.add(key, shrink / (1 - (before.variance * shrink)), before.mean - (step / shrink));
    };
    if (now.topic.answers < answersOnDifficulty)
        tell(asked.topicKey, difficulty.topic);
    if (now.item.answers == 0 && !asked.item.empty())
        tell(asked.itemKey, difficulty.item);
    told.add(runKey(now.topic.run), shrink / (slope * slope), slope * step / shrink);
    now.topic.run = runWith(now.topic.run, right);

    if (const int gap = today - now.topic.day; now.topic.answers > 0 && gap > 0) {
        // What was forgotten is half recalled by the first reminder.
        now.topic.mean -= now.forgotten / 2;
        const double longer = 2 * gap >= now.topic.spacing ? spacingGrowth : 1;
        now.topic.spacing =
            std::clamp(now.topic.spacing * (right ? longer : 0.5), firstSpacing, longestSpacing);
    }
    const double before = now.topic.mean;
    move(now.general, generalDrift);
    move(now.form, 0);
    move(now.stage, 0);
    move(now.line, generalDrift);
    move(now.topic, topicDrift);
    move(now.family, itemDrift / 2);
    move(now.item, asked.family.empty() ? topicDrift / 2 : itemDrift);
    for (const TopicId need : right&& asked.station ? needsOf(*asked.station) : std::vector<TopicId>()) {
        if (const auto found = m_parts.find(std::string("t").append(nameOf(need))); found != m_parts.end())
            found->second.mean += toNeeds * std::max(0.0, now.topic.mean - before);
    }
    now.topic.mean += topicPractice / (1 + (now.topic.answers / 4.0));
    now.item.mean += asked.family.empty() ? 0 : factPractice / (1 + (now.item.answers / 4.0));

    m_general = now.general;
    m_form = {formKept * now.form.mean, std::lerp(spread::form, now.form.variance, formKept * formKept)};
    m_day = today;
    const auto keep = [&](const std::string& key, Part part) {
        ++part.answers;
        part.day = today;
        m_parts[key] = part;
    };
    keep(asked.topicKey, now.topic);
    if (!asked.item.empty())
        keep(asked.itemKey, now.item);
    if (!asked.family.empty())
        keep(asked.family, now.family);
    if (asked.station) {
        m_stage = now.stage;
        keep(asked.lineKey, now.line);
    }
    return told;
}

double Ratings::overdue(const std::string& topic, int today) const {
    const Part part = partOr("t" + topic, 0);
    return part.answers == 0 ? 0 : (today - part.day) / std::max(firstSpacing, part.spacing);
}

Ratings Ratings::about(std::span<const Rated> asked) const {
    Ratings few = *this;
    few.m_parts.clear();
    copyKeys(m_parts, few.m_parts, asked);
    // A topic that has not been tried starts from its prerequisites, which may be left out.
    for (const Rated& each : asked)
        few.m_parts.try_emplace(each.topicKey, topicPart(each));
    return few;
}

double Forecast::take(const std::string& pupil, const Rated& asked, bool right) {
    const Difficulty difficulty = m_school.of(asked);
    Ratings& ratings = m_pupils[pupil];
    const double chance = ratings.chance(asked, m_school, 0);
    m_school.add(ratings.notice(asked, difficulty, right, 0));
    return chance;
}

} // namespace numberyard
