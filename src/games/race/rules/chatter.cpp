#include "games/race/rules/chatter.h"

namespace numberyard::race {
namespace {

int lineCount(Situation situation) {
    return lineCounts.at(static_cast<std::size_t>(situation));
}

} // namespace

bool Line::exists() const {
    return rival >= 0 && rival < rivalCount && number >= 0 && number < lineCount(situation);
}

std::vector<Situation> situationsFor(double lead, const Form& recent) {
    // A child who is finding it hard gets help, not boasts.
    if (recent.success() < 0.6)
        return {Situation::PupilStruggling};
    if (lead <= -lapLength)
        return {Situation::Lapped};
    if (lead < -30)
        return {Situation::Desperate};
    std::vector<Situation> situations;
    if (std::abs(lead) > 5)
        situations.push_back(lead > 0 ? Situation::Ahead : Situation::Behind);
    if (recent.success() > 0.85)
        situations.push_back(Situation::PupilExcelling);
    return situations;
}

void Chatter::offer(int rival, std::span<const Situation> choices) {
    Voice& voice = voiceOf(rival);
    if (choices.empty() || voice.wishLeft > 0)
        return;
    voice.wish = choices[static_cast<std::size_t>(m_random.between(0, static_cast<int>(choices.size()) - 1))];
    voice.wishLeft = patience;
    voice.urgent = false;
}

void Chatter::urge(int rival, Situation situation) {
    Voice& voice = voiceOf(rival);
    voice.wish = situation;
    voice.wishLeft = patience;
    voice.urgent = true;
}

void Chatter::withdraw(Situation situation) {
    for (Voice& voice : m_voices) {
        if (voice.wish == situation)
            voice.wishLeft = 0;
    }
    if (!m_said.empty() && m_said.back().situation == situation)
        m_bubbleLeft = 0;
}

void Chatter::step(Events& events) {
    const auto countDown = [](Millis& time) { time = std::max(0, time - stepMs); };
    countDown(m_bubbleLeft);
    for (Voice& voice : m_voices) {
        countDown(voice.wishLeft);
        countDown(voice.restLeft);
    }
    if (m_bubbleLeft > 0)
        return;

    // Whoever did not speak last is asked first.
    const int first = m_said.empty() ? 0 : m_said.back().rival + 1;
    for (const bool urgentOnly : {true, false}) {
        for (int turn = 0; turn < rivalCount; ++turn) {
            const int rival = (first + turn) % rivalCount;
            const Voice& voice = voiceOf(rival);
            if (voice.wishLeft > 0 && voice.restLeft == 0 && (voice.urgent || !urgentOnly)) {
                speak(rival, events);
                return;
            }
        }
    }
}

void Chatter::speak(int rival, Events& events) {
    Voice& voice = voiceOf(rival);
    const auto ofThisKind = [&](const Line& line) {
        return line.rival == rival && line.situation == voice.wish;
    };

    std::vector<double> unsaid(static_cast<std::size_t>(lineCount(voice.wish)), 1);
    for (const Line& line : m_said) {
        if (ofThisKind(line))
            unsaid.at(static_cast<std::size_t>(line.number)) = 0;
    }
    // Once all have been said they come round in the same order, as far apart as they can be.
    Line line{rival, voice.wish, 0};
    if (std::ranges::count(unsaid, 1) > 0) {
        line.number = static_cast<int>(m_random.weighted(unsaid));
    } else {
        line = *std::ranges::find_if(m_said, ofThisKind);
        std::erase(m_said, line);
    }

    m_said.push_back(line);
    m_bubbleLeft = bubbleTime;
    voice.wishLeft = 0;
    voice.restLeft = bubbleTime + m_random.between(shortestRest, longestRest);
    events.push_back({Event::Kind::Spoke, rival});
}

std::optional<Line> Chatter::speech() const {
    return m_bubbleLeft > 0 && !m_said.empty() ? std::optional(m_said.back()) : std::nullopt;
}

bool Chatter::isSound() const {
    return std::ranges::all_of(m_said, &Line::exists);
}

} // namespace numberyard::race
