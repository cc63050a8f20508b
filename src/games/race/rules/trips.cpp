#include "games/race/rules/trips.h"

#include "games/race/rules/results.h"

#include <algorithm>
#include <set>

namespace numberyard::race {

int goalFor(TopicId topic) {
    const double effort = topicOf(topic).effort();
    if (effort <= 5)
        return effort <= 2.5 ? Course::enduranceGoal : 12;
    return effort <= 12 ? 8 : 4;
}

Course courseFor(const Settings& settings, Drive drive) {
    Course course{.style = settings.style, .drive = drive};
    const int goal = goalFor(topicsOf(settings).back());
    if (settings.style == Style::Endurance)
        course.goal = goal;
    // A minute is too short for written methods.
    if (settings.style == Style::Sprint && goal < Course::enduranceGoal)
        course.drive = Drive::Answers;
    return course;
}

Course courseFor(const Trip& trip, Drive drive) {
    constexpr int fewestTasks = 3;
    // These three are journeys by train, with no clock and no rival.
    Course course{.style = Style::Sprint, .drive = Drive::Answers, .trip = trip};
    const std::vector<Question>& items = numberyard::itemsOf(trip.topic);
    switch (trip.kind) {
    case Trip::Kind::Placement: course.goal = Placement::mostQuestions; break;
    case Trip::Kind::Learn:
        course.goal =
            items.front().isFact() ? fewestTasks : std::max(fewestTasks, static_cast<int>(items.size()));
        break;
    case Trip::Kind::Prove: course.goal = std::clamp(goalFor(trip.topic) - 2, 5, 10); break;
    default: course = {.drive = drive, .goal = goalFor(trip.topic), .trip = trip};
    }
    return course;
}

bool hasQuestionClock(const Trip& trip) {
    constexpr int firstTimedYear = 2;
    return topicOf(trip.topic).year >= firstTimedYear;
}

std::vector<Question> itemsOf(std::span<const Share> shares) {
    std::vector<Question> items;
    std::set<std::string> seen;
    for (const Share& share : shares) {
        for (const Question& item : numberyard::itemsOf(share.topic)) {
            if (seen.insert(item.item()).second)
                items.push_back(item);
        }
    }
    return items;
}

SharedPicker pickerFor(Trip::Kind kind, const std::vector<Share>& shares, bool anyForm) {
    if (kind == Trip::Kind::Placement)
        return placementPicker(shares);
    std::vector<Question> items = itemsOf(shares);
    // There is nothing to build in 0 + 10, or in one group.
    if (kind == Trip::Kind::Learn && items.front().isFact())
        std::erase_if(items, [](const Question& fact) {
            return fact.numbers().front() == 0 || fact.id().starts_with("1*") || fact.answer() == "1";
        });
    if (kind == Trip::Kind::Learn || kind == Trip::Kind::Prove)
        return rotaPicker(std::move(items), kind == Trip::Kind::Learn);
    return masteryPicker(std::move(items), shares, anyForm);
}

int passMarkOf(const Course& course) {
    return course.goal - 1;
}

void noteTrip(Journey& journey, const State& state, int today) {
    const Lane& lane = state.lanes.front();
    if (state.course.trip.kind == Trip::Kind::Placement) {
        const Placement placement = placementFrom(lane.tally);
        std::array<int, mainLines.size()> frontiers{};
        std::ranges::transform(mainLines, frontiers.begin(),
                               [&](Strand line) { return placement.frontierOf(line); });
        journey.place(frontiers);
    }
    journey.finish(state.course.trip, static_cast<int>(resultsOf(state, lane).medal), today);
}

} // namespace numberyard::race
