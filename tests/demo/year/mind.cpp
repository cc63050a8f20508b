#include "demo/year/mind.h"

#include "games/race/rules/sample_races.h"

#include <algorithm>
#include <limits>

namespace numberyard::demo {
namespace {

constexpr int never = std::numeric_limits<int>::max();
// Of wrong answers, those that are one of the question's named slips. The rest are near misses.
constexpr double namedShare = 0.4;
// A child guesses in runs of about this many answers.
constexpr double guessingRun = 6;
// Any child now and then taps too soon, or looks out of the window.
constexpr double strayTapChance = 0.01;
constexpr double daydreamChance = 0.015;
constexpr int examplesInALesson = 4;

} // namespace

Mind::Mind(const Child& child, Random random)
    : m_pupil(child.temperament, child.level, random.fork()), m_random(random),
      m_plant(child.plant.value_or(Plant{.since = never})), m_joined(child.joined) {}

void Mind::wakeOn(int day, const Guide& guide) {
    m_day = day;
    m_pupil.wakeOn(day - m_joined);
    if (!has(Plant::Kind::Slipping) || m_known)
        return;
    std::set<TopicId>& known = m_known.emplace();
    std::ranges::copy_if(allStations(), std::inserter(known, known.end()),
                         [&guide](TopicId station) { return guide.knows(station); });
}

void Mind::meet(TopicId station) {
    if (!has(Plant::Kind::Stuck) || m_plant.topic)
        return;
    m_plant.topic = station;
    m_plant.since = m_day;
}

void Mind::beTaught(TopicId topic) {
    for (int example = 0; example < examplesInALesson; ++example)
        m_pupil.learnFrom(m_random.anyOf(itemsOf(topic)), true, true);
}

Reply Mind::answer(const Question& question, Trip::Kind trip) {
    if (isGuessingNow() || m_random.chance(strayTapChance))
        return {wildAnswer(question), m_random.between(400, 1400)};

    const bool learning = trip == Trip::Kind::Learn;
    // In Learn the model is there to be built, which is a second chance.
    bool right = m_pupil.answersRightly(question) || (learning && m_random.chance(0.6));
    double time = m_pupil.thinkingTime(question) * (learning ? 2.0 : 1.0);
    if (m_random.chance(daydreamChance))
        time += m_random.uniform(5000, 30000);
    if (const std::optional<Term> slip = plantedSlipIn(question))
        return {*slip, static_cast<Millis>(time)};

    const bool stuck = isStuckOn(question.topic());
    const bool slipping = m_known && m_known->contains(question.topic());
    if (stuck || slipping) {
        ++m_plant.answers;
        right = (right || stuck) && !m_random.chance(m_plant.severity);
        time *= 1.2;
    } else if (trip != Trip::Kind::Placement) {
        m_pupil.learnFrom(question, right, learning);
    }
    return {right ? question.answer() : wrongAnswer(question), static_cast<Millis>(time)};
}

std::optional<Plant> Mind::plant() const {
    const bool shown = m_plant.answers > 0 || m_plant.kind == Plant::Kind::Stopped;
    return shown ? std::optional(m_plant) : std::nullopt;
}

bool Mind::isStuckOn(TopicId topic) const {
    return has(Plant::Kind::Stuck) && m_plant.topic == topic;
}

bool Mind::isGuessingNow() {
    if (!has(Plant::Kind::Guessing))
        return false;
    const double starting = m_plant.severity / (1 - m_plant.severity) / guessingRun;
    m_guessing = m_random.chance(m_guessing ? 1 - (1 / guessingRun) : starting);
    m_plant.answers += m_guessing ? 1 : 0;
    return m_guessing;
}

Term Mind::wildAnswer(const Question& question) {
    if (!question.parts().choices.empty())
        return m_random.anyOf(question.parts().choices);
    if (question.input() == AnswerInput::Tiles)
        return std::to_string(m_random.between(1, topicOf(question.topic()).tiles));
    if (question.input() == AnswerInput::Line) {
        const Fraction away = question.parts().snap * Fraction(m_random.between(-10, 10));
        return std::max(Fraction(0), numberIn(question.answer()).value_or(0) + away).text();
    }
    const int most = m_random.anyOf({9, 99});
    return std::to_string(m_random.between(1, most));
}

Term Mind::wrongAnswer(const Question& question) {
    const Parts& parts = question.parts();
    const std::optional<Fraction> answer = numberIn(question.answer());
    const int tiles = question.input() == AnswerInput::Tiles ? topicOf(question.topic()).tiles : 0;
    for (int tries = 0; tries < 5; ++tries) {
        Term given;
        if (!parts.slips.empty() && m_random.chance(namedShare))
            given = m_random.anyOf(parts.slips).given;
        else if (question.input() == AnswerInput::Keypad && answer && answer->isWhole())
            given =
                std::max(Fraction(0), *answer + Fraction(m_random.anyOf({-10, -3, -2, -1, 1, 2, 3, 4, 10})))
                    .text();
        else
            given = wildAnswer(question);
        const Fraction value = numberIn(given).value_or(0);
        if (!question.accepts(given) && (tiles == 0 || (value >= Fraction(1) && value <= Fraction(tiles))))
            return given;
    }
    return test::answerTo(question, false);
}

std::optional<Term> Mind::plantedSlipIn(const Question& question) {
    if (!has(Plant::Kind::SharedSlip) || m_plant.topic != question.topic())
        return std::nullopt;
    for (const Parts::Pitfall& pitfall : question.parts().slips) {
        if (question.slipIn(pitfall.given) != m_plant.slip)
            continue;
        if (!m_random.chance(m_plant.severity))
            break;
        ++m_plant.answers;
        return pitfall.given;
    }
    return std::nullopt;
}

} // namespace numberyard::demo
