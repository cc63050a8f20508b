#include "games/algebra/rules/round.h"

#include <utility>

namespace numberyard::algebra {
namespace {

constexpr int missesToOffer = 3;

bool isSpelt(const std::string& notation) {
    return notation.find_first_not_of(notationOf(rainSymbols) + std::string(keyboardSymbols)) ==
           std::string::npos;
}

bool hasSpacesOf(std::u32string_view line, const std::vector<Mark>& marks) {
    return std::ranges::equal(
        line, marks, [](char32_t symbol, Mark mark) { return (symbol == U' ') == (mark == Mark::Space); });
}

} // namespace

Round::Round(Problem problem, Mode mode, Rain rain, Worms worms)
    : m_problem(std::move(problem)),
      m_state{.mode = mode, .rain = std::move(rain), .worms = std::move(worms)} {
    stock();
    beginLine();
}

Round::Round(Course course, Rain rain, Worms worms)
    : m_state{.mode = Mode::Choose,
              .course = std::move(course),
              .rain = std::move(rain),
              .worms = std::move(worms)} {
    m_state.worms.callOff();
    stock();
    plan();
}

std::optional<Round> Round::from(Problem problem, State state) {
    Round round;
    round.m_problem = std::move(problem);
    round.m_state = std::move(state);
    const State& kept = round.m_state;
    if (round.isChoosing()) {
        const bool signs = kept.course.stage == Course::Stage::Signing;
        if (!kept.course.isSound() || !kept.rain.isSound() || kept.worms.raider() ||
            (signs && !round.drafted()))
            return std::nullopt;
        round.stock();
        round.plan();
        return round;
    }
    const bool reveals = kept.mode == Mode::Reveal;
    if (kept.opened < 0 || kept.opened > round.segments() || !kept.rain.isSound() || !isSpelt(kept.draft) ||
        !std::ranges::all_of(kept.lines, isSpelt) || (reveals && std::ssize(kept.lines) != kept.opened) ||
        kept.tally.right < 0 || kept.tally.misses < 0 || round.segments() == 0)
        return std::nullopt;
    round.stock();
    round.plan();
    if (round.m_rest.empty() != round.isSolved())
        return std::nullopt;

    // The solver of the release that saved it may have wanted another line here.
    if (reveals && !round.isSolved() && !kept.marks.empty() && !hasSpacesOf(round.wanted().text, kept.marks))
        round.beginLine();
    const std::size_t length = reveals && !round.isSolved() ? round.wanted().text.size() : 0;
    const auto fits = [&](const Worm& worm) {
        return worm.doing == Worm::Doing::Wandering || (worm.prey >= 0 && worm.prey < std::ssize(kept.marks));
    };
    if (kept.marks.size() != length || (length > 0 && std::ranges::none_of(kept.marks, isMissing)) ||
        !std::ranges::all_of(kept.worms.all(), fits))
        return std::nullopt;
    return round;
}

Events Round::apply(Action action) {
    using enum Action::Kind;
    Events events;
    const bool thawed = !isSolved() && m_state.slips.frozenFor <= 0;
    const bool hasDraft = !m_state.draft.empty();
    if (action.kind == Burst) {
        burst(action.id, events);
    } else if (action.kind == Skip && m_state.phase == Phase::Quasar) {
        m_state.phase = Phase::Ended;
        events.push_back({Kind::Ended});
    } else if (action.kind == Help && !isSolved()) {
        help(events);
    } else if (isChoosing() && thawed && action.kind != Catch && action.kind != Skip) {
        choose(action, events);
    } else if (action.kind == Erase && hasDraft && !isChoosing()) {
        m_state.draft.pop_back();
        m_state.remark = Remark::None;
        events.push_back({Kind::Erased});
    } else if (action.kind == Check && thawed && hasDraft) {
        check(events);
    } else if (action.kind == Catch && thawed) {
        take(action, events);
    } else if (!isSolved() && !thawed && action.kind != Erase) {
        m_state.remark = Remark::Frozen;
    }
    return events;
}

// No key is dropped in silence.
void Round::take(Action action, Events& events) {
    const bool typedOnly = action.symbol < 0x80 &&
                           keyboardSymbols.find(static_cast<char>(action.symbol)) != std::string_view::npos;
    const bool rained = m_symbols.find(action.symbol) != std::u32string_view::npos;
    if (isChoosing() && (rained || action.symbol == U'.')) {
        choose(action, events);
    } else if (m_state.mode == Mode::Write && (rained || typedOnly)) {
        write(action, events);
    } else if (rained) {
        reveal(action, events);
    } else {
        m_state.remark = action.symbol == U'.' ? Remark::NoPoint : Remark::NoSuchKey;
        events.push_back({Kind::Unreadable});
    }
}

Events Round::step() {
    Events events;
    m_state.inPhase += stepMs;
    if (m_state.phase == Phase::Opening && m_state.inPhase == flightTime) {
        events.push_back({Kind::Unlocked});
    } else if (m_state.phase == Phase::Opening &&
               m_state.inPhase >= (m_state.brief ? briefOpeningTime : openingTime)) {
        m_state.phase = Phase::Quasar;
        m_state.inPhase = 0;
        events.push_back({Kind::Collapsed});
    } else if (m_state.phase == Phase::Quasar &&
               m_state.inPhase >= (m_state.brief ? briefQuasarTime : quasarTime)) {
        return apply({Action::Kind::Skip});
    }
    if (m_state.phase > Phase::Opening)
        return events;

    if (!isSolved()) {
        m_state.tally.time += stepMs;
        m_state.sinceProgress += stepMs;
    }
    if (m_state.sinceProgress == offerAfter && m_state.remark != Remark::Explanation && !isSolved())
        m_state.remark = Remark::Offer;
    if (m_state.slips.frozenFor <= 0)
        m_state.rain.step(conditions.speed);
    m_state.slips.frozenFor = std::max(0, m_state.slips.frozenFor - stepMs);
    if (m_state.slips.frozenFor == 0 && m_state.remark == Remark::Frozen)
        m_state.remark = Remark::Offer;
    stepWorms(events);
    return events;
}

// In Choose the move, the key has the last.
int Round::segments() const {
    return isChoosing() ? m_state.course.par + 1 : static_cast<int>(m_problem.lines.size());
}

int Round::percent() const {
    if (m_state.mode != Mode::Reveal || isSolved())
        return 100 * m_state.opened / std::max(1, segments());
    auto done = std::ranges::count_if(m_state.marks, isShown);
    for (const std::string& line : m_state.lines)
        done += std::ssize(line);
    std::ptrdiff_t all = 0;
    for (const Line& line : m_problem.lines)
        all += std::ssize(notationOf(line.text));
    return static_cast<int>(100 * done / std::max<std::ptrdiff_t>(1, all));
}

bool Round::offersHelp() const {
    return !isSolved() && (m_state.slips.running >= missesToOffer || m_state.sinceProgress >= offerAfter);
}

Verdict Round::verdictOn(const std::string& notation, std::size_t place) const {
    return judge(place == 0 ? notationOf(m_problem.equation) : m_state.lines.at(place - 1), notation,
                 m_problem.answer);
}

void Round::stock() {
    const Task& task = m_state.course.task;
    const std::string asked =
        isChoosing() ? task.given.front() + task.given.back() : notationOf(m_problem.equation);
    const auto has = [&](const char* any) { return asked.find_first_of(any) != std::string::npos; };
    m_symbols = rainSymbols;
    if (m_state.mode != Mode::Reveal && has("."))
        m_symbols += U'.';
    if (task.plot || (m_state.mode == Mode::Write && has("([{")))
        m_symbols += U"()";
    if (has("<>"))
        m_symbols += has("=") ? U"≤≥" : U"<>";
    for (char letter = 'a'; letter <= 'z'; ++letter)
        m_symbols.append(asked.find(letter) == std::string::npos ? 0 : 1, static_cast<char32_t>(letter));
    if (task.given.size() > 1)
        m_symbols += otherEquation;
    m_symbols.resize(std::min<std::size_t>(m_symbols.size(), mostSymbols));
    m_state.rain.stock(static_cast<int>(m_symbols.size()));
}

void Round::plan() {
    if (isChoosing()) {
        m_route = m_state.course.route();
        const bool begun = m_state.course.stage >= Course::Stage::Moving;
        const int left = static_cast<int>(m_route.moves.size()) + (isSolved() ? 0 : 1);
        m_state.opened = begun ? std::max(0, segments() - left) : 0;
        return;
    }
    const std::size_t done = m_state.lines.size();
    if (done > 0 && (m_state.mode == Mode::Write ||
                     notationOf(m_problem.lines.at(done - 1).text) != m_state.lines.back()))
        m_rest = verdictOn(done - 1).rest;
    else
        m_rest.assign(m_problem.lines.begin() + std::ssize(m_state.lines), m_problem.lines.end());
}

void Round::beginLine() {
    plan();
    m_state.worms.callOff();
    m_state.before = m_state.tally;
    m_state.draft.clear();
    m_state.refuted.clear();
    m_state.marks.clear();
    if (m_state.mode == Mode::Write) {
        m_state.prompted = false;
    } else if (!m_rest.empty()) {
        for (const char32_t symbol : wanted().text)
            m_state.marks.push_back(symbol == U' ' ? Mark::Space : Mark::Hidden);
    }
}

// The line has been added to the finished ones, and has brought the end nearer.
void Round::finishLine(Events& events) {
    events.push_back({Kind::LineDone, row() - 1});
    beginLine();
    m_state.remark = Remark::Praise;
    if (conditions.worms && m_state.worms.hatch(conditions.pen))
        events.push_back({Kind::WormCame});
    if (m_rest.empty())
        open(events);
}

void Round::open(Events& events) {
    m_state.phase = Phase::Opening;
    m_state.inPhase = 0;
    m_state.slips = {};
    events.push_back({Kind::Solved});
}

void Round::succeed(Events& events) {
    ++m_state.tally.right;
    m_state.sinceProgress = 0;
    m_state.slips.running = 0;
    if (m_state.slips.cracks.value > 0) {
        --m_state.slips.cracks.value;
        events.push_back({Kind::Healed});
    }
}

void Round::miss(Events& events) {
    Slips& slips = m_state.slips;
    ++m_state.tally.misses;
    if (++slips.running >= missesToOffer) {
        slips.cracks.value = std::min(slips.cracks.value + 1, decltype(slips.cracks)::most);
        events.push_back({Kind::Cracked});
    }
    slips.times.push_back(m_state.tally.time);
    std::erase_if(slips.times, [this](Millis time) { return m_state.tally.time - time > freezeTime; });
    if (slips.times.size() < 3)
        return;
    slips.times.clear();
    slips.frozenFor = freezeTime;
    ++m_state.tally.freezes;
    m_state.remark = Remark::Frozen;
    events.push_back({Kind::Froze});
}

void Round::help(Events& events) {
    ++m_state.tally.helps;
    m_state.sinceProgress = 0;
    m_state.slips.running = 0;
    m_state.remark = Remark::Explanation;
    events.push_back({Kind::Helped});
    if (!std::exchange(m_state.prompted, true))
        return;
    if (isChoosing())
        giveMove(events);
    else
        m_state.mode == Mode::Write ? giveNext(events) : giveHidden(events);
}

void Round::attempt(Events& events, TopicId topic, const std::string& given, bool right,
                    std::string_view slip) {
    // Only the equation can hold a character that the rain does not, and those are all ASCII.
    std::string item = m_state.lines.empty() ? notationOf(m_problem.equation) : m_state.lines.back();
    for (const std::string& line : m_state.course.task.given)
        item.append(item.empty() ? "" : ";").append(line);
    const bool helped = m_state.tally.helps > m_state.before.helps || m_state.course.task.lesson;
    events.push_back({.kind = Kind::Attempted,
                      .attempt = {topic, item, given, right, helped, m_state.tally.time - m_state.before.time,
                                  std::string(slip)}});
    // The minutes of an assignment are added up from these, so none may be counted twice.
    if (isChoosing())
        m_state.before.time = m_state.tally.time;
}

void Round::burst(int worm, Events& events) {
    const Worms before = m_state.worms;
    if (!m_state.worms.burst(worm))
        return;
    events.push_back({Kind::Burst, worm});
    if (std::ranges::find(before.all(), worm, &Worm::id)->doing != Worm::Doing::Wandering)
        interject(m_state.worms.raider() ? Remark::Raid : Remark::Rescued);
}

// Lesser news must not take away an explanation that was paid for with a star.
void Round::interject(Remark remark) {
    if (m_state.remark != Remark::Explanation)
        m_state.remark = remark;
}

void Round::stepWorms(Events& events) {
    if (!conditions.worms)
        m_state.worms.clear();
    std::vector<int> bait;
    int allowed = conditions.thefts ? mostThefts : 0;
    for (int index = 0; const Mark mark : m_state.marks) {
        if (mark == Mark::Uncovered)
            bait.push_back(index);
        allowed -= mark == Mark::Stolen || mark == Mark::WonBack ? 1 : 0;
        ++index;
    }
    for (const Event& event : m_state.worms.step(conditions.pen, bait, allowed)) {
        if (event.kind == Kind::Stolen)
            m_state.marks.at(static_cast<std::size_t>(event.index)) = Mark::Stolen;
        interject(event.kind == Kind::Stolen ? Remark::Robbed : Remark::Raid);
        events.push_back(event);
    }
}

} // namespace numberyard::algebra
