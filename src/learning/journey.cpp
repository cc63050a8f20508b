#include "learning/journey.h"

#include "learning/placement.h"

#include <algorithm>
#include <utility>

namespace numberyard {
namespace {

// A question from further back than this would seem babyish.
constexpr double yearsBack = 2.5;
constexpr int gold = 3;
constexpr std::size_t shortestLeg = 3;
constexpr std::size_t longestLeg = 7;
constexpr int pointsForAWin = 2;

// After this many trips to a station with no win, another line gets a turn.
constexpr int patience = 6;
// A child who is still missing most of a station has Learn as one trip in this many.
constexpr int teachEvery = 3;
constexpr double readyChance = 0.8;
// The estimate lags behind a child who has just caught on, so a run of right answers will do instead.
constexpr int readyStreak = 6;
constexpr int flyingStreak = 4;
// A written method is never right by luck, and one race has room for only a few.
constexpr int writtenStreak = 3;
// A child is flying if they get this share right at the last few stations that they won.
constexpr std::size_t flyingStations = 2;
constexpr double flyingShare = 0.8;
// At these chances a flying child may try the proof before Learn, or straight after it.
constexpr double chanceToSkipLearn = 0.7;
constexpr double chanceToSkipRace = 0.5;
// Straight after a win that ended with this many right, they may try it before Learn at any chance.
constexpr int flawlessStreak = 5;
// Below this, a station that has not been learnt stays out of other stations' races.
constexpr double tasteChance = 0.5;
// A station that was passed is gone back to if it falls below this.
constexpr double wantingChance = 0.6;
constexpr std::size_t reviewsWorthARace = 4;
constexpr std::size_t reviewsInARace = 2;
constexpr std::size_t mostReviews = 6;
constexpr std::size_t surestInARace = 3;
constexpr std::size_t shakiestInARace = 2;
constexpr int ownEvery = 4;
constexpr int reviewEvery = 12;
constexpr double reviewShare = 0.12;
constexpr double spareShare = 0.02;
// Written methods would hold a race up.
constexpr double mostEffortAlongside = 5;

bool holds(const std::vector<TopicId>& topics, TopicId topic) {
    return std::ranges::count(topics, topic) > 0;
}

void addTo(std::vector<TopicId>& topics, TopicId topic) {
    if (!holds(topics, topic))
        topics.push_back(topic);
}

// A leg is a year's stations. One that is short runs on into the next year, and one that is long is halved.
std::vector<Leg> cutIntoLegs(Strand line) {
    std::vector<Leg> legs;
    for (const TopicId station : stationsOf(line)) {
        const std::vector<TopicId>& all = stationsOf(line);
        const auto toCome = static_cast<std::size_t>(all.end() - std::ranges::find(all, station));
        const std::size_t length = legs.empty() ? 0 : legs.back().stations.size();
        const bool newYear = length > 0 && topicOf(legs.back().stations.back()).year != topicOf(station).year;
        const auto ofItsYear = static_cast<std::size_t>(
            std::ranges::count(all, topicOf(station).year, [](TopicId id) { return topicOf(id).year; }));
        const bool full = ofItsYear > longestLeg && 2 * length >= ofItsYear;
        if (legs.empty() || (length >= shortestLeg && toCome >= shortestLeg && (newYear || full))) {
            const int number = static_cast<int>(legs.size());
            legs.push_back({line,
                            {},
                            static_cast<Country>(((2 * static_cast<int>(line)) + number) %
                                                 std::ssize(namesOf(Country{}))),
                            (number + 1) % 2});
        }
        legs.back().stations.push_back(station);
    }
    return legs;
}

std::vector<TopicId> ownTopicsOf(const Trip& trip) {
    if (trip.kind == Trip::Kind::Placement)
        return allStations();
    return trip.kind == Trip::Kind::Challenge ? legOf(trip.topic).stations : std::vector{trip.topic};
}

// Nothing is known of a child who has not been placed, so earlier facts stand in for what they know.
std::vector<TopicId> standInsFor(const Journey& journey, TopicId station) {
    std::vector<TopicId> earlier = factTopics();
    std::erase_if(earlier, [&](TopicId facts) {
        const double back = levelOf(station) - levelOf(facts);
        return journey.placed || back <= 1 || back >= yearsBack;
    });
    return earlier;
}

// That many stops along its line, or else the line's end.
TopicId stationFrom(TopicId station, int stops) {
    const std::vector<TopicId>& line = stationsOf(strandOf(station));
    const std::ptrdiff_t place = std::ranges::find(line, station) - line.begin();
    return line.at(
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(place + stops, 0, std::ssize(line) - 1)));
}

// Those of the frontier that are of about its level, and two from further along its own line.
std::vector<TopicId> comingAfter(TopicId station, std::vector<TopicId> frontier, const Journey& journey) {
    std::erase_if(frontier, [&](TopicId other) {
        const double ahead = levelOf(other) - levelOf(station);
        return ahead >= 1.5 || (!journey.placed && ahead <= -yearsBack);
    });
    frontier.insert(frontier.end(), {stationFrom(station, 1), stationFrom(station, 3)});
    return frontier;
}

bool isFlying(const Journey& journey, const Mastery& mastery) {
    if (journey.won.size() < flyingStations)
        return false;
    double right = 0;
    double tries = 0;
    for (const TopicId station : std::span(journey.won).last(flyingStations)) {
        const Lately lately = mastery.of(station);
        right += lately.right + lately.forgone;
        tries += lately.tries;
    }
    return tries > 0 && right >= flyingShare * tries;
}

int streakForProof(TopicId station, bool flying) {
    if (topicOf(station).effort() > mostEffortAlongside)
        return writtenStreak;
    return flying ? flyingStreak : readyStreak;
}

// More races will not help a child who has not got the idea. A return from another line starts with it too.
bool needsTeachingAgain(const Journey& journey, const Mastery& mastery, TopicId station) {
    const Lately lately = mastery.of(station);
    const bool missing =
        2 * (lately.right + lately.forgone) < lately.tries && lately.streak < streakForProof(station, true);
    return missing && journey.medals.contains(station) &&
           (journey.at != station || journey.trips % teachEvery == 0);
}

} // namespace

const std::vector<Leg>& legsOf(Strand line) {
    static const auto legs = [] {
        std::array<std::vector<Leg>, mainLines.size()> all;
        std::ranges::transform(mainLines, all.begin(), cutIntoLegs);
        return all;
    }();
    return legs.at(static_cast<std::size_t>(line));
}

const Leg& legOf(TopicId station) {
    return *std::ranges::find_if(legsOf(strandOf(station)),
                                 [station](const Leg& leg) { return holds(leg.stations, station); });
}

int medalToBeat(const Leg& leg) {
    return gold - leg.rival;
}

void Journey::finish(const Trip& trip, int medal, int today) {
    using enum Trip::Kind;
    if (trip.kind == Review)
        reviewDay = today;
    if (trip.kind == Challenge)
        challenges[trip.topic] |= medal >= medalToBeat(legOf(trip.topic));
    if (trip.kind != Learn && trip.kind != Race && trip.kind != Prove)
        return;
    trips = std::exchange(at, trip.topic) == trip.topic ? trips + 1 : 1;
    failed = trip.kind == Prove && medal < gold;
    if (trip.kind == Learn)
        addTo(learnt, trip.topic);
    else if (trip.kind == Race)
        medals[trip.topic] = std::max(medals[trip.topic], medal);
    else if (!failed)
        addTo(won, trip.topic);
}

void Journey::place(std::span<const int> frontiers) {
    placed = true;
    passed.clear();
    for (std::size_t line = 0; line < mainLines.size(); ++line) {
        if (frontiers[line] > 0)
            passed.push_back(
                stationsOf(mainLines.at(line)).at(static_cast<std::size_t>(frontiers[line]) - 1));
    }
}

void Journey::absorb(const Journey& earlier) {
    if (!std::exchange(placed, placed || earlier.placed))
        passed = earlier.passed;
    for (const TopicId station : earlier.learnt)
        addTo(learnt, station);
    for (const TopicId station : earlier.won)
        addTo(won, station);
    for (const auto& [station, medal] : earlier.medals)
        medals[station] = std::max(medals[station], medal);
    for (const auto& [station, beaten] : earlier.challenges)
        challenges[station] |= beaten;
}

bool Journey::hasLearnt(TopicId station) const {
    return holds(learnt, station);
}

bool Journey::hasWon(TopicId station) const {
    return holds(won, station);
}

bool Journey::hasBeaten(const Leg& leg) const {
    const auto found = challenges.find(leg.stations.back());
    return found != challenges.end() && found->second;
}

int Journey::points() const {
    const auto beaten =
        std::ranges::count_if(challenges, [](const auto& challenge) { return challenge.second; });
    return pointsForAWin * static_cast<int>(std::ssize(won) + beaten);
}

Guide::Guide(const Journey& journey, const Mastery& mastery, Offered offered)
    : m_journey(journey), m_mastery(mastery), m_offered(std::move(offered)) {}

bool Guide::knows(TopicId station) const {
    if (m_journey.hasWon(station))
        return true;
    if (m_journey.hasLearnt(station) || m_journey.medals.contains(station))
        return false;
    const bool passed = std::ranges::any_of(m_journey.passed, [station](TopicId last) {
        return strandOf(last) == strandOf(station) && levelOf(last) >= levelOf(station);
    });
    const Lately lately = m_mastery.of(station);
    const bool wanting = lately.tries > 3 && lately.share() < wantingChance;
    return passed ? !wanting : lately.tries > 0 && m_mastery.hasMastered(station);
}

bool Guide::isReadyFor(TopicId station) const {
    return std::ranges::all_of(needsOf(station),
                               [this](TopicId need) { return !m_offered(need) || knows(need); });
}

std::vector<TopicId> Guide::frontier() const {
    std::vector<TopicId> first;
    for (const Strand line : mainLines) {
        const std::vector<TopicId>& stations = stationsOf(line);
        const auto found =
            std::ranges::find_if(stations, [this](TopicId each) { return m_offered(each) && !knows(each); });
        if (found != stations.end())
            first.push_back(*found);
    }
    std::ranges::stable_sort(
        first, {}, [this](TopicId station) { return std::pair(!isReadyFor(station), levelOf(station)); });
    return first;
}

std::vector<TopicId> Guide::knownAround(TopicId station) const {
    std::multimap<double, TopicId, std::greater<>> byChance;
    for (const TopicId each : allStations()) {
        if (levelOf(each) >= levelOf(station) - yearsBack && topicOf(each).effort() <= mostEffortAlongside &&
            m_offered(each) && knows(each))
            byChance.emplace(m_mastery.chanceOf(each), each);
    }
    std::vector<TopicId> known;
    for (const auto& [chance, each] : byChance)
        known.push_back(each);
    return known;
}

std::optional<TopicId> Guide::nextStation() const {
    std::vector<TopicId> stations = frontier();
    const std::optional<TopicId> at = m_journey.at;
    if (at && strandOf(*at) != Strand::Branches && m_offered(*at) && !knows(*at)) {
        std::erase(stations, *at);
        const bool other =
            !stations.empty() && isReadyFor(stations.front()) && levelOf(stations.front()) < levelOf(*at) + 1;
        // A child who has just caught on stays for the proof.
        if (m_journey.trips < patience || !other || stageAt(*at) == Trip::Kind::Prove)
            return at;
    }
    return stations.empty() ? std::nullopt : std::optional(stations.front());
}

std::optional<TopicId> Guide::quickTopic() const {
    constexpr double mostEffort = 2.5;
    std::vector<TopicId> quick = m_journey.placed ? allStations() : factTopics();
    std::erase_if(
        quick, [this](TopicId topic) { return !m_offered(topic) || topicOf(topic).effort() > mostEffort; });
    // A class game teaches nothing new, so it is the furthest that they have met.
    const auto met = std::ranges::find_if(quick.rbegin(), quick.rend(), [this](TopicId topic) {
        return m_journey.hasLearnt(topic) ||
               (m_journey.placed ? knows(topic) : m_mastery.of(topic).tries > 0);
    });
    if (met != quick.rend())
        return *met;
    if (!m_journey.placed && holds(quick, TopicId::BondsOfFive))
        return TopicId::BondsOfFive;
    return quick.empty() ? std::nullopt : std::optional(quick.front());
}

Trip::Kind Guide::stageAt(TopicId station) const {
    using enum Trip::Kind;
    if (m_journey.hasWon(station))
        return Race;
    if (needsTeachingAgain(m_journey, m_mastery, station))
        return Learn;
    const Trip::Kind practice = m_journey.hasLearnt(station) ? Race : Learn;
    if (m_journey.failed && m_journey.at == station)
        return practice;
    const double chance = m_mastery.chanceOf(station);
    const bool flying = isFlying(m_journey, m_mastery);
    const int streak = streakForProof(station, flying);
    const bool flawless = flying && m_journey.at == m_journey.won.back() &&
                          m_mastery.of(m_journey.won.back()).streak >= flawlessStreak;
    const bool raced = m_journey.medals.contains(station);
    bool ready = raced && (chance >= readyChance || m_mastery.of(station).streak >= streak);
    if (practice == Learn)
        ready = ready || (flying && isReadyFor(station) && (flawless || chance >= chanceToSkipLearn));
    else if (!raced)
        ready = flying && chance >= chanceToSkipRace;
    return ready ? Prove : practice;
}

std::vector<TopicId> Guide::dueReviews() const {
    std::vector<TopicId> due = m_journey.won;
    std::erase_if(due,
                  [this](TopicId station) { return !m_offered(station) || m_mastery.overdue(station) < 1; });
    std::ranges::stable_sort(due, std::greater(),
                             [this](TopicId station) { return m_mastery.overdue(station); });
    return due;
}

std::optional<Trip> Guide::next() const {
    // A teacher who has left only a few stations has placed the class already.
    if (!m_journey.placed && std::ranges::count_if(allStations(), m_offered) > Placement::mostQuestions)
        return Trip{Trip::Kind::Placement, *std::ranges::find_if(allStations(), m_offered)};
    const std::vector<TopicId> due = dueReviews();
    if (!due.empty() && m_journey.reviewDay != m_mastery.today() &&
        (due.size() >= reviewsWorthARace || m_mastery.overdue(due.front()) >= 2))
        return Trip{Trip::Kind::Review, due.front()};
    if (const std::optional<TopicId> at = m_journey.at;
        at && strandOf(*at) != Strand::Branches && m_journey.hasWon(*at)) {
        const std::vector<TopicId>& leg = legOf(*at).stations;
        if (!m_journey.challenges.contains(leg.back()) &&
            std::ranges::all_of(leg, [this](TopicId each) { return !m_offered(each) || knows(each); }))
            return Trip{Trip::Kind::Challenge, leg.back()};
    }
    const std::optional<TopicId> station = nextStation();
    return station ? std::optional(Trip{stageAt(*station), *station}) : std::nullopt;
}

std::vector<Share> Guide::topicsOf(const Trip& trip) const {
    using enum Trip::Kind;
    std::vector<Share> shares;
    const auto add = [&](TopicId topic, double share, int every = 0) {
        const bool fits = share == 1 || topicOf(topic).effort() <=
                                            std::max(mostEffortAlongside, topicOf(trip.topic).effort());
        if (fits && m_offered(topic) && std::ranges::count(shares, topic, &Share::topic) == 0)
            shares.push_back({topic, share, every});
    };
    for (const TopicId topic : ownTopicsOf(trip))
        add(topic, 1);
    if (shares.empty())
        shares.push_back({trip.topic, 1});
    if (trip.kind != Race && trip.kind != Review)
        return shares;
    shares.front().every = ownEvery;
    std::vector<TopicId> due = dueReviews();
    due.resize(std::min(due.size(), trip.kind == Review ? mostReviews : reviewsInARace));
    for (const TopicId topic : due)
        add(topic, trip.kind == Review ? 1 : reviewShare, reviewEvery);
    // Easier: what it needs, and what comes some way before it on its line.
    for (const TopicId need : needsOf(trip.topic))
        add(need, spareShare);
    add(stationFrom(trip.topic, -2), spareShare);
    // The surest of what is known, and the shakiest, which finds a gap that placement passed over.
    const std::vector<TopicId> known = knownAround(trip.topic);
    for (std::size_t index = 0; index < known.size(); ++index) {
        if (index < surestInARace || index + shakiestInARace >= known.size())
            add(known[index], spareShare);
    }
    for (const TopicId facts : standInsFor(m_journey, trip.topic))
        add(facts, spareShare);
    // Harder: what comes next, if the child has met it or could well work it out.
    const auto isMet = [&](TopicId need) { return need == trip.topic || !m_offered(need) || knows(need); };
    for (const TopicId next : comingAfter(trip.topic, frontier(), m_journey)) {
        if (m_journey.hasLearnt(next) || knows(next) ||
            (std::ranges::all_of(needsOf(next), isMet) && m_mastery.chanceOf(next) >= tasteChance))
            add(next, spareShare);
    }
    return shares;
}

} // namespace numberyard
