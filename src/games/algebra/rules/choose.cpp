#include "core/names.h"
#include "games/algebra/rules/round.h"

#include <utility>

namespace numberyard::algebra {
namespace {

using Stage = Course::Stage;

// The method's own move may be longer, and can always be spelt.
constexpr std::size_t longestMove = 9;
constexpr std::size_t longestStory = 24;

char32_t symbolFor(char plain) {
    return lineOf(std::string{plain}).front();
}

// The next thing to do, so that a draft becomes the text and is handed in.
Action towards(const std::string& text, const std::string& draft) {
    if (!text.starts_with(draft))
        return {Action::Kind::Erase};
    return text == draft ? Action{Action::Kind::Check}
                         : Action{Action::Kind::Catch, symbolFor(text[draft.size()])};
}

// Why it is no move, if it is none. A formula's other letters stand for positive amounts.
std::optional<Remark> objectionTo(const Operation& move, bool formula) {
    if (!move.amount)
        return std::nullopt;
    if (move.amount->size == 0)
        return move.scales() ? Remark::ByZero : Remark::NoChange;
    if (move.scales() && move.amount->isNumber() && move.amount->size == 1)
        return Remark::NoChange;
    const bool byUnknown = formula ? move.amount->holds('X') : !move.amount->isNumber();
    if (move.scales() ? byUnknown : (move.amount->below + move.amount->above).size() > (formula ? 3 : 1))
        return move.scales() ? Remark::ByUnknown : Remark::Tangled;
    return std::nullopt;
}

bool clearsDecimals(const Operation& move, const Statement& from, const Statement& to) {
    return move.verb == Operation::Verb::Multiply && notationOf(from).find('.') != std::string::npos &&
           notationOf(to).find_first_of("./") == std::string::npos;
}

} // namespace

Action Round::cue() const {
    using enum Action::Kind;
    const Course& course = m_state.course;
    switch (course.stage) {
    case Stage::Forming: return towards(course.task.given.front(), m_state.draft);
    case Stage::Spotting: return {.kind = Pick, .id = course.botchedLine()};
    case Stage::Signing: return {Catch, signOf(drafted().value_or(Statement{}).relation)};
    case Stage::Concluding: return {.kind = Pick, .id = static_cast<int>(course.ending())};
    case Stage::Turning: return {Check};
    case Stage::Moving: break;
    }
    if (m_state.remark == Remark::Backwards && canUndo())
        return {Undo};
    const Operation move = m_route.moves.at(0);
    if (move.on != course.chosen.value && move.verb != Operation::Verb::Substitute)
        return {.kind = Pick, .id = move.on};
    return move.rewrites() ? Action{Rewrite} : towards(notationOf(move), m_state.draft);
}

std::optional<Statement> Round::drafted() const {
    const std::optional<Operation> move = operationIn(m_state.draft, m_state.course.chosen.value);
    return move ? m_state.course.lineAfter(*move) : std::nullopt;
}

void Round::choose(Action action, Events& events) {
    using enum Action::Kind;
    Course& course = m_state.course;
    const bool handsIn = action.kind == Check || (action.kind == Catch && action.symbol == U'=');
    if (action.kind == Erase && !m_state.draft.empty()) {
        m_state.draft.pop_back();
        course.stage = course.stage == Stage::Signing ? Stage::Moving : course.stage;
        ++m_state.tally.strays;
        tell(Remark::None, Kind::Erased, events);
    } else if (action.kind == Undo && canUndo()) {
        course.stage == Stage::Signing ? void(course.stage = Stage::Moving) : course.takeBack();
        beginMove();
        tell(Remark::Undone, Kind::Erased, events);
    } else if (course.stage == Stage::Forming) {
        form(action, events);
    } else if (course.stage == Stage::Moving) {
        move(handsIn ? Action{Check} : action, events);
    } else if (course.stage == Stage::Turning && handsIn) {
        turnKey(events);
    } else if (course.stage != Stage::Turning) {
        claim(action, events);
    }
}

bool Round::canUndo() const {
    const Course& course = m_state.course;
    return !isSolved() && (course.stage == Stage::Signing || std::ssize(course.trail) > course.fixed);
}

void Round::tell(Remark remark, Kind kind, Events& events) {
    m_state.course.exhibit.clear();
    m_state.remark = remark;
    events.push_back({kind});
}

// A touch that does nothing is no mistake, but many of them are guessing.
void Round::stray(Remark remark, Events& events) {
    ++m_state.tally.strays;
    tell(remark, Kind::Excused, events);
}

void Round::beginMove() {
    m_state.draft.clear();
    m_state.refuted.clear();
    m_state.prompted = false;
    m_state.sinceProgress = 0;
    plan();
}

void Round::draft(Action action, std::string text, Events& events) {
    m_state.rain.take(action.id);
    m_state.draft = std::move(text);
    m_state.sinceProgress = 0;
    tell(Remark::None, Kind::Caught, events);
    events.back().symbol = action.symbol;
}

void Round::form(Action action, Events& events) {
    Course& course = m_state.course;
    const std::string& told = course.task.given.front();
    if (action.kind == Action::Kind::Catch && m_state.draft.size() < longestStory) {
        draft(action, m_state.draft + notationOf({&action.symbol, 1}), events);
        return;
    }
    const Verdict verdict = storyVerdict();
    const std::vector<std::string> used = numbersIn(m_state.draft);
    const auto isUsed = [&](const std::string& number) { return std::ranges::count(used, number) > 0; };
    std::optional<Course> formed = Course::of({{m_state.draft}});
    if (action.kind != Action::Kind::Check) {
        stray(action.kind == Action::Kind::Catch ? Remark::Full : Remark::None, events);
    } else if (verdict.isFalse()) {
        refute(Remark::NotTheStory, m_state.draft, {}, events);
    } else if (!verdict.isTrue()) {
        stray(Remark::Unreadable, events);
    } else if (!formed || !std::ranges::all_of(numbersIn(told), isUsed)) {
        stray(Remark::AheadOfStory, events);
    } else {
        course.begin(formed->trail);
        m_state.tally.given += m_state.prompted ? 1 : 0;
        advance(Remark::Formed, events);
    }
}

Verdict Round::storyVerdict() const {
    return judge(m_state.course.task.given.front(), m_state.draft, m_state.course.witness()['X']);
}

void Round::move(Action action, Events& events) {
    using enum Action::Kind;
    Course& course = m_state.course;
    const int count = static_cast<int>(course.task.given.size());
    if (action.kind == Catch) {
        buildMove(action, events);
    } else if (action.kind == Pick && action.id >= 0 && action.id < count) {
        course.chosen = {action.id};
        plan();
        tell(Remark::None, Kind::Kept, events);
    } else if (const std::optional<Operation> chosen = operationOf(action)) {
        make(*chosen, events);
    } else if (action.kind == Check) {
        stray(m_state.draft.empty() ? Remark::SignFirst : Remark::AmountNext, events);
    } else {
        stray(Remark::NothingToRewrite, events);
    }
}

std::optional<Operation> Round::operationOf(Action action) const {
    const Course& course = m_state.course;
    switch (action.kind) {
    case Action::Kind::Check: return operationIn(m_state.draft, course.chosen.value);
    case Action::Kind::Rewrite: return rewritingOf(course.statements(), course.chosen.value);
    case Action::Kind::Drag: break;
    default: return std::nullopt;
    }
    const Handle handle = Handle::from(action.id);
    if (action.id < 0 || handle.statement >= std::ssize(course.task.given))
        return std::nullopt;
    return undoingOf(course.statements(), handle.statement, handle.side, handle.term);
}

void Round::buildMove(Action action, Events& events) {
    const std::string symbol = notationOf({&action.symbol, 1});
    const std::string longer = m_state.draft + symbol;
    // One adds 3 rather than taking -3, so a second sign there is a change of mind.
    const std::size_t room = std::max(longestMove, notationOf(m_route.moves.at(0)).size());
    const bool fits = longer.size() <= room && longer != "+-" && longer != "--" &&
                      (operationIn(longer, 0) || operationIn(longer + '1', 0));
    if (fits) {
        draft(action, longer, events);
    } else if (operationIn(symbol + '1', 0)) {
        m_state.tally.strays += static_cast<int>(m_state.draft.size());
        draft(action, symbol, events);
    } else {
        stray(m_state.draft.empty() ? Remark::SignFirst : Remark::NoPartOfIt, events);
    }
}

void Round::make(const Operation& move, Events& events) {
    Course& course = m_state.course;
    const Statement first = course.statements().front();
    const std::optional<Remark> objection = objectionTo(move, course.task.isFormula());
    const std::optional<Statement> line = objection ? std::nullopt : course.lineAfter(move);
    if (!line) {
        m_state.draft.clear();
        stray(objection.value_or(Remark::Tangled), events);
    } else if (move.scales() && first.relation != Relation::Equal && course.stage == Stage::Moving) {
        m_state.draft = notationOf(move);
        course.stage = Stage::Signing;
        tell(Remark::None, Kind::Kept, events);
    } else {
        course.add(move, *line);
        const bool shorter = course.route().moves.size() < m_route.moves.size();
        // Textbooks teach it, although the method does without it.
        const bool clears = !shorter && clearsDecimals(move, first, *line);
        course.par += clears ? 1 : 0;
        const bool nearer = shorter || clears;
        // Adding the 3 of X + 3 is allowed, but a teacher would want to know of it.
        const Operation& best = m_route.moves.front();
        const bool backwards = !nearer && move.amount && best.amount && move.verb != best.verb &&
                               notationOf(*move.amount, true) == notationOf(*best.amount, true);
        if (backwards)
            attempt(events, TopicId::SolvingWithWorking, notationOf(*line), false,
                    nameOf(SlipKind::WrongInverse));
        // Rewriting is one key, which anybody may hit.
        if (m_state.prompted)
            ++m_state.tally.given;
        else if (nearer && !move.rewrites())
            ++m_state.tally.caught;
        const Remark detour = backwards ? Remark::Backwards : Remark::NoNearer;
        advance(nearer ? Remark::Praise : detour, events);
    }
}

// Which line is false, which way the sign points, or what it means that the letters have gone.
void Round::claim(Action action, Events& events) {
    Course& course = m_state.course;
    const Action right = cue();
    const bool signs = course.stage == Stage::Signing;
    const int choices = course.stage == Stage::Spotting ? static_cast<int>(course.task.botched.size()) : 3;
    const bool answers = signs ? std::u32string_view(U"<>≤≥").find(action.symbol) != std::u32string_view::npos
                               : action.id >= 0 && action.id < choices;
    if (action.kind != right.kind || !answers) {
        stray(Remark::None, events);
    } else if (signs) {
        sign(action, events);
    } else if (course.stage == Stage::Spotting) {
        spot(action.id, events);
    } else if (action.id != right.id) {
        refute(Remark::WrongEnding, course.trail.back().line, {}, events);
    } else {
        course.stage = Stage::Turning;
        advance(Remark::Praise, events);
    }
}

void Round::sign(Action action, Events& events) {
    Statement line = drafted().value_or(Statement{});
    m_state.rain.take(action.id);
    if (action.symbol == signOf(line.relation)) {
        make(operationIn(m_state.draft, 0).value_or(Operation{}), events);
        return;
    }
    line.relation = turned(line.relation);
    refute(Remark::WrongSign, notationOf(line), nameOf(SlipKind::Sign), events);
}

void Round::spot(int line, Events& events) {
    Course& course = m_state.course;
    const std::string picked = course.task.botched.at(static_cast<std::size_t>(line));
    if (line != course.botchedLine()) {
        refute(line < course.botchedLine() ? Remark::TrueLine : Remark::LaterLine, picked, {}, events);
        return;
    }
    std::vector<Course::Entry> sound = course.trail;
    for (int place = 0; place < line; ++place)
        sound.push_back({{}, course.task.botched.at(static_cast<std::size_t>(place))});
    course.begin(sound);
    m_state.tally.given += m_state.prompted ? 1 : 0;
    advance(Remark::Spotted, events);
    course.exhibit = picked;
}

// The same false claim twice running is one miss.
void Round::refute(Remark remark, const std::string& line, std::string_view slip, Events& events) {
    tell(remark, Kind::Tipped, events);
    m_state.course.exhibit = line;
    if (std::exchange(m_state.refuted, line) == line && remark != Remark::WrongEnding)
        return;
    attempt(events, TopicId::SolvingWithWorking, line, false, slip);
    miss(events);
}

void Round::advance(Remark remark, Events& events) {
    beginMove();
    if (remark == Remark::NoNearer || remark == Remark::Backwards) {
        tell(remark, Kind::Kept, events);
        return;
    }
    succeed(events);
    tell(remark, Kind::LineDone, events);
    if (conditions.worms && m_state.worms.hatch(conditions.pen))
        events.push_back({Kind::WormCame});
}

void Round::turnKey(Events& events) {
    const Course& course = m_state.course;
    Tally& tally = m_state.tally;
    tally.spare = course.moves - course.par;
    // A problem with nothing to choose has nothing to have been given, either.
    tally.caught += course.par == 0 ? 1 : 0;
    std::string answer;
    for (const Statement& statement : course.statements())
        answer.append(answer.empty() ? "" : ";").append(notationOf(statement));
    attempt(events, TopicId::SolvingWithWorking, answer, true);
    m_state.opened = segments();
    open(events);
}

void Round::giveMove(Events& events) {
    for (std::size_t left = 2 * longestStory; left > 0 && m_state.prompted && !isSolved(); --left) {
        const int strays = m_state.tally.strays;
        Events quiet;
        choose(cue(), quiet);
        m_state.tally.strays = strays;
        std::ranges::copy_if(quiet, std::back_inserter(events),
                             [](const Event& event) { return event.kind > Kind::Kept; });
    }
}

} // namespace numberyard::algebra
