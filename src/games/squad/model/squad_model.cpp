#include "games/squad/model/squad_model.h"

#include "games/squad/model/descriptor.h"
#include "games/squad/model/sounds.h"
#include "games/squad/words/squad_words.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {
namespace {

constexpr int tickingSeconds = 3;

const Duel* duelIn(const Events& events) {
    const auto found =
        std::ranges::find_if(events, [](const Event& event) { return std::holds_alternative<Duel>(event); });
    return found == events.end() ? nullptr : &std::get<Duel>(*found);
}

} // namespace

SquadModel::SquadModel(const GameContext& context)
    : GameModel(gameId, context), m_setUp(*context.records.own, setUpKey()),
      m_profile(*context.records.own, keyFor(Shelf::Progress, u"profile"_s)), m_mind(context.executor) {
    connect(&m_board, &BoardModel::acted, this, &SquadModel::act);
    connect(&m_board, &BoardModel::picked, this, [this] {
        noteActivity();
        cue(u"select"_s);
    });
    connect(&m_play, &PlayModel::acted, this, &SquadModel::act);
    connect(&m_peek, &PeekModel::looked, this, &SquadModel::refresh);
    connect(&m_setUp, &SettingsModel::changed, this, &SquadModel::heed);
    connect(this, &GameModel::screenChanged, this, &SquadModel::heed);
    connectTeaching();
}

void SquadModel::start() {
    const Settings& settings = m_setUp.settings();
    const bool timed = !context().supports.noClocks;
    const auto draw = [this] {
        const std::uint64_t high = context().random.next();
        return (high << 32) | context().random.next();
    };
    const Match match(withFlagsAtBack({settings.rules, settings.rival == Rival::Friend, draw()}));
    const bool reveals = match.progress().phase == Phase::Reveal && timed && !settings.revealWaits;
    show(match, {.rival = settings.rival,
                 .whim = draw(),
                 .turnLength = timed ? lengthOf(settings.turnClock) : 0,
                 .timeLeft = reveals ? 1000 * settings.revealSeconds.value : 0,
                 .depth = m_depth});
    settle();
    cue(u"shuffle"_s);
    beginRound({{u"rules"_s, snapshot::textOf(match.progress().rules)},
                {u"rival"_s, snapshot::textOf(settings.rival)}});
}

void SquadModel::cue(const QString& name) const {
    sound(name, volumeOf(name));
}

void SquadModel::typeDigit(int digit) {
    const bool red = digit >= 1 && digit <= 3;
    if (m_climbing)
        m_ladder.choose(digit - 1);
    else if (m_asking.isOpen())
        m_asking.answer(digit - 1);
    else if (red || digit == 0 || digit >= 8)
        m_play.pick(
            red ? u"red"_s : u"blue"_s,
            snapshot::textOf(weapons.at(static_cast<std::size_t>(red ? digit - 1 : (digit + 2) % 10))));
}

void SquadModel::step() {
    if (m_climbing) {
        m_ladder.step();
        return;
    }
    m_sitting.duration += stepMs;
    // The turn's clock waits for the coach.
    if (m_asking.isOpen()) {
        m_asking.step();
        return;
    }
    m_wait = std::max(0, m_wait - stepMs);
    if (m_scene == Scene::None && !isComputersMove()) {
        runClock();
    } else if (m_wait > 0) {
        return;
    } else if (m_scene == Scene::Flag) {
        finish();
    } else if (m_scene == Scene::Duel) {
        settle();
    } else if (m_computersMove) {
        const Action move = *m_computersMove;
        m_computersMove.reset();
        apply(move);
    }
}

bool SquadModel::isComputersMove() const {
    return hasComputer() && m_match.progress().phase == Phase::Moving &&
           m_match.progress().turn == Side::Blue;
}

void SquadModel::show(Match match, Sitting sitting) {
    m_mind.cancel();
    m_computersMove.reset();
    m_news.clear();
    m_peek.end();
    m_scene = Scene::None;
    m_match = std::move(match);
    m_sitting = std::move(sitting);
    m_replay.load({});
    m_asking.close();
    setClimbing(false);
    m_board.wipe();
    refresh();
}

void SquadModel::act(const Action& action) {
    if (!running() || m_climbing || m_asking.isOpen() || m_scene != Scene::None || isComputersMove())
        return;
    noteActivity();
    if (!ask(action))
        apply(action);
}

void SquadModel::apply(const Action& action) {
    const Progress before = m_match.progress();
    const Events events = m_match.apply(action);
    if (events.empty())
        return;
    const Progress& now = m_match.progress();
    if (action.kind != Action::Kind::Pick)
        m_board.mark(events);
    if (action.kind == Action::Kind::Move && hasComputer() && before.turn == Side::Red)
        recordAttack(events);
    if (action.kind == Action::Kind::Pass && !isGuided())
        m_news = accountOf(events, m_board.view());
    else if (action.kind == Action::Kind::Move && (!hasComputer() || before.turn == Side::Red))
        m_news.clear();
    if (now.phase != before.phase || now.moves != before.moves) {
        m_sitting.timeLeft = now.phase == Phase::Moving && !isComputersMove() ? m_sitting.turnLength : 0;
        m_sitting.turnTime = 0;
    }

    if (const Duel* duel = duelIn(events)) {
        beginDuel(*duel);
    } else {
        if (action.kind == Action::Kind::Move || action.kind == Action::Kind::Reshuffle)
            cue(action.kind == Action::Kind::Move ? u"jump"_s : u"shuffle"_s);
        settle();
    }
    if (running())
        save();
}

// An attack is right if it was worth making by the count, or if memory did better than the count.
void SquadModel::recordAttack(const Events& events) {
    const Duel* duel = duelIn(events);
    // A lesson on one kind of question counts only those.
    const auto odds =
        duel && !isGuided() && !m_sitting.depth ? oddsOf(m_board.view(), duel->from, duel->to) : std::nullopt;
    if (!duel || !odds)
        return;
    const bool won = duel->fallen() == duel->defender || duel->outcome == Outcome::Absorbed;
    record({TopicId::WeighingChances, itemOf(*odds), std::string(nameOf(duel->outcome)),
            won || odds->wins() >= odds->losses(), m_setUp.settings().coach, m_sitting.turnTime});
}

void SquadModel::beginDuel(const Duel& duel) {
    m_scene = Scene::Duel;
    m_wait = duelTime;
    m_peek.end();
    m_news = verdictOf(duel);
    m_play.showDuel(
        DuelCard::of(duel, m_board.view().fighters.at(static_cast<std::size_t>(duel.attacker)).side));
    refresh();
}

void SquadModel::settle() {
    const Progress& now = m_match.progress();
    m_scene = Scene::None;
    // Its set-up and its picks need no thought.
    while (hasComputer() && now.awaited[Side::Blue] && (now.phase == Phase::SetUp || now.phase == Phase::Tie))
        m_match.apply(thought()());

    if (now.result && now.result->ending != Ending::Flag && running()) {
        finish();
        return;
    }
    if (now.result) {
        m_scene = Scene::Flag;
        m_wait = flagTime;
    } else if (now.phase == Phase::Moving) {
        if (running())
            cue(u"turn-"_s + snapshot::textOf(now.turn));
        if (isComputersMove())
            think();
    }
    refresh();
}

void SquadModel::think() {
    m_wait = thinkTime;
    m_mind.run(thought(), [this](const Action& action) { m_computersMove = action; });
}

std::function<Action()> SquadModel::thought() const {
    return [guided = isGuided(), level = levelOf(m_sitting.rival), seen = m_match.observationsOf(Side::Blue),
            random = whim()] { return guided ? gentleAction(seen.view) : choose(level, seen, random); };
}

void SquadModel::runClock() {
    m_sitting.turnTime += stepMs;
    if (m_sitting.timeLeft <= 0)
        return;
    m_sitting.timeLeft -= stepMs;
    if (m_sitting.timeLeft <= 0)
        apply(m_match.progress().phase == Phase::Reveal ? Action::ready(Side::Red) : Action::pass());
    else if (m_play.showSeconds((m_sitting.timeLeft + 999) / 1000) && m_play.seconds() <= tickingSeconds)
        cue(u"tick"_s);
}

void SquadModel::finish() {
    const Progress& end = m_match.progress();
    const Result result = end.result.value_or(Result{});
    m_summary = {.title = titleOf(result, !hasComputer()),
                 .reason = reasonFor(result),
                 .winner = result.winner ? snapshot::textOf(*result.winner) : QString(),
                 .twoPlayers = !hasComputer(),
                 .guided = isGuided(),
                 .seconds = qRound(toSeconds(m_sitting.duration)),
                 .won = end.tally.duelsWon[Side::Red],
                 .lost = end.tally.duelsLost(Side::Red),
                 .ties = end.tally.ties,
                 .absorbs = end.tally.absorbs};
    if (Profile profile = *m_profile;
        isGuided() && result.winner == Side::Red && !std::exchange(profile.guided, true))
        m_profile.set(profile);
    emit summaryChanged();
    m_luck.load(hasComputer() && !isGuided() ? encountersIn(m_match.record()) : std::vector<Encounter>(),
                end.rules);
    m_scene = Scene::None;
    m_replay.load(m_match.replay());
    cue(result.winner == Side::Red || (result.winner && !hasComputer()) ? u"win"_s : u"lose"_s);
    finishRound();
}

void SquadModel::refresh() {
    if (m_replay.isOpen())
        return;
    const Phase phase = m_match.progress().phase;
    m_peek.follow(!hasComputer() && phase == Phase::Moving ? std::optional(m_match.progress().turn)
                                                           : std::nullopt);
    const std::optional<Side> peeking = m_peek.side();
    const Seat shared = peeking && running() ? seatOf(*peeking) : Seat::Onlooker;
    m_board.setCoached(isCoached() && !asksFirst());
    // During a duel the board stays as it was, so that it gives nothing away.
    m_board.show(
        m_scene == Scene::Duel ? m_board.view() : m_match.viewFrom(hasComputer() ? Seat::Red : shared),
        m_scene == Scene::None && !isComputersMove() && (phase == Phase::Moving || phase == Phase::SetUp));
    m_play.show({.scene = m_scene,
                 .blueName = hasComputer() && !isGuided() ? levelName(levelOf(m_sitting.rival))
                                                          : sideName(Side::Blue),
                 .news = m_news,
                 .twoPlayers = !hasComputer(),
                 .thinking = m_scene == Scene::None && isComputersMove(),
                 .coached = isCoached() && !m_asking.isOpen(),
                 .told = asksFirst() ? std::optional(m_sitting.told) : std::nullopt,
                 .guided = isGuided() && m_scene == Scene::None,
                 .suggestion = isGuided() && m_scene == Scene::None
                                   ? suggestionFor(m_match.observationsOf(Side::Red))
                                   : std::nullopt});
    m_play.showSeconds(m_scene == Scene::None ? (m_sitting.timeLeft + 999) / 1000 : 0);
}

void SquadModel::heed() {
    const QString theme = u"theme"_s;
    if (helping())
        m_replay.setRolling(false);
    context().audio.setMusic(running() && m_setUp.settings().music ? u"squad/sounds/"_s + theme : QString(),
                             volumeOf(theme));
    refresh();
}

Document SquadModel::snapshot() const {
    if (m_climbing)
        return documentOf(SavedBout{m_ladder.bout().state()});
    return documentOf(Saved{m_match.record(), m_sitting, m_scene == Scene::Duel});
}

bool SquadModel::restore(const Document& snapshot) {
    if (const std::optional<SavedBout> bout = valueIn<SavedBout>(snapshot)) {
        setClimbing(true);
        return m_ladder.restore(bout->state);
    }
    const std::optional<Saved> saved = valueIn<Saved>(snapshot);
    if (!saved || saved->record.setup.twoPlayers != (saved->sitting.rival == Rival::Friend))
        return false;
    const std::vector<Action>& actions = saved->record.actions;
    // The last action is made again, for its marks on the board and for its duel.
    const std::optional<Match> match = Match::from(saved->record, actions.size() - (actions.empty() ? 0 : 1));
    if (!match)
        return false;
    show(*match, saved->sitting);
    m_depth = saved->sitting.depth;
    const Events events = actions.empty() ? Events() : m_match.apply(actions.back());
    m_board.mark(events);
    const Duel* duel = saved->duelling ? duelIn(events) : nullptr;
    duel ? beginDuel(*duel) : settle();
    return true;
}

} // namespace numberyard::squad
