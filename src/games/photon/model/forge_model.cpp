#include "games/photon/model/forge_model.h"

#include "games/photon/model/sounds.h"
#include "games/photon/rules/forge/forge_code.h"
#include "games/photon/rules/forge/maker.h"
#include "games/photon/words/forge_words.h"
#include "games/photon/words/world_levels.h"

using namespace Qt::StringLiterals;

namespace numberyard::photon {

ForgeModel::ForgeModel(const GameModel& game, GameContext& context, const KeptSettings<Settings>& setUp,
                       ClassPuzzlesModel& classPuzzles)
    : m_game(game), m_random(context.random), m_classPuzzles(classPuzzles),
      m_records({*context.records.own, {Shelf::Progress, u"photon/worlds"_s}},
                {*context.records.own, {Shelf::Progress, u"photon/numbers-high-score"_s}}, setUp),
      m_worlds(m_records, setUp),
      m_bench({.tap = [this](int cell) { apply({forge::Move::Kind::Tap, cell}); },
               .move =
                   [this](int from, int to) {
                       return std::ranges::count(apply({forge::Move::Kind::Slide, from, to}), Event::Moved) >
                              0;
                   },
               .drop = [this] { apply({forge::Move::Kind::Drop}); }}),
      m_maker(context.executor) {
    connect(&m_play, &TrialModel::moved, this, &ForgeModel::apply);
}

void ForgeModel::playLevel(int number) {
    if (const forge::InWorld place{m_worlds.world(), number}; !m_game.isAssigned() && m_worlds.isOpen(place))
        openLevel(place);
}

void ForgeModel::playNext() {
    const std::optional<forge::InWorld> next = m_outing.place ? m_outing.place->next() : std::nullopt;
    if (m_outing.mode == Mode::Endless)
        nextWave();
    else if (next && m_outing.mode == Mode::Campaign && !m_game.isAssigned())
        openLevel(next->number == 1 ? m_worlds.nextIn(next->world) : *next);
}

void ForgeModel::playAgain() {
    if (m_outing.mode == Mode::Endless)
        startRun();
    else
        begin({m_outing.mode, {}, m_outing.place}, m_trial.state().puzzle);
}

void ForgeModel::startRun() {
    const Run run{m_random.next(), 1};
    prepareWave(run, [this, run] { begin({Mode::Endless, run}, m_nextWave.value_or(forge::Puzzle{})); });
}

void ForgeModel::openLevel(forge::InWorld place) {
    if (const forge::WorldLevel* level = forge::worldLevel(place))
        begin({Mode::Campaign, {}, place}, level->puzzle);
}

void ForgeModel::openShared(const forge::Puzzle& puzzle) {
    const std::optional<forge::Coded> coded = forge::codedIn(puzzle.code);
    const forge::InWorld* place = coded ? std::get_if<forge::InWorld>(&*coded) : nullptr;
    begin({Mode::Shared, {}, place ? std::optional(*place) : std::nullopt}, puzzle);
}

void ForgeModel::begin(const ForgeOuting& outing, const forge::Puzzle& puzzle) {
    if (show(outing, {.puzzle = puzzle, .hintsLeft = outing.mode == Mode::Endless ? Run::hints : -1}))
        emit begun({{u"mode"_s, std::array{u"worlds"_s, u"numbers"_s, u"shared"_s}.at(
                                    static_cast<std::size_t>(outing.mode))}});
}

bool ForgeModel::show(const ForgeOuting& outing, const forge::Progress& state) {
    const std::optional<forge::Trial> trial = forge::Trial::from(state);
    if (!trial)
        return false;
    m_outing = outing;
    m_trial = *trial;
    m_maker.cancel();
    if (outing.mode == Mode::Endless)
        prepareWave({outing.run.seed, outing.run.wave + 1});
    else if (outing.mode == Mode::Campaign && outing.place)
        m_worlds.open(static_cast<int>(outing.place->world));
    m_bench.wipe();
    m_bench.show(tableauOf(m_trial.layout(), m_trial.board(), m_trial.shine()));
    emit touched();
    emit m_play.changed();
    return true;
}

void ForgeModel::prepareWave(Run run, const std::function<void()>& then) {
    m_nextWave.reset();
    m_maker.runInSteps(forge::making(Recipe::of(run.seed, run.wave)),
                       [this, then](const forge::Puzzle& puzzle) {
                           m_nextWave = puzzle;
                           if (then)
                               then();
                       });
}

void ForgeModel::nextWave() {
    if (m_game.stage() != GameModel::Stage::Playing || !m_trial.isWon())
        return;
    const Run run{m_outing.run.seed, m_outing.run.wave + 1, m_outing.run.score};
    if (!m_nextWave) {
        prepareWave(run, [this] { nextWave(); });
        return;
    }
    show({Mode::Endless, run}, {.puzzle = *m_nextWave, .hintsLeft = m_trial.state().hintsLeft});
    emit turned();
}

// A pause takes away the fingers, so what they were dragging must still be able to go back.
Events ForgeModel::apply(forge::Move move) {
    const bool drags = move.kind == forge::Move::Kind::Slide || move.kind == forge::Move::Kind::Drop;
    if (m_game.stage() != GameModel::Stage::Playing || (m_game.paused() && !drags))
        return {};
    emit touched();
    Events events = m_trial.apply(move);
    m_bench.show(tableauOf(m_trial.layout(), m_trial.board(), m_trial.shine()));
    // At once, so that leaving the level cannot take a miss back.
    if (m_trial.state().misses > 0)
        answer();
    for (const Event event : events) {
        if (event != Event::Refused || !drags)
            emit sounded(soundOf(event, m_trial.shine().woken.count()));
        if (event == Event::Refused && move.kind == forge::Move::Kind::Tap)
            emit m_bench.refused(move.at);
        if (event == Event::Hinted)
            emit m_play.hinted();
        if (event == Event::Won)
            win();
    }
    emit m_play.changed();
    return events;
}

void ForgeModel::answer() {
    if (std::exchange(m_outing.recorded, true))
        return;
    const forge::Progress& state = m_trial.state();
    const std::optional<forge::World> world =
        m_outing.place ? m_outing.place->world : ideaOf(m_trial.layout(), state.puzzle.answer);
    emit answered({world ? topicOf(*world) : TopicId::PlanningReflections,
                   (m_outing.place ? "level " + m_outing.place->name() : "code " + state.puzzle.code) +
                       askedOf(m_trial.layout()),
                   givenIn(m_trial), m_trial.isWon() && state.misses == 0, state.hinted, state.time});
}

void ForgeModel::win() {
    emit m_play.winning();
    const Score score{m_trial.stars()};
    m_outing.run.score += m_outing.mode == Mode::Endless ? score.points() : 0;
    if (m_outing.mode == Mode::Shared)
        summarise(m_classPuzzles.noteWin(m_trial.state().puzzle, score));
    else
        summarise(m_outing.place && m_records.noteWin(m_outing.place->name(), score));
    answer();
    if (m_outing.mode == Mode::Endless)
        emit turned();
    else
        emit finished();
}

void ForgeModel::summarise(bool newBest) {
    const std::optional<forge::InWorld> next =
        m_outing.place && m_outing.mode == Mode::Campaign ? m_outing.place->next() : std::nullopt;
    m_summary = {.mode = static_cast<int>(m_outing.mode),
                 .number = m_outing.run.wave,
                 .stars = m_trial.stars(),
                 .mirrors = m_play.placed(),
                 .par = m_play.par(),
                 .hinted = m_trial.state().hinted,
                 .runScore = m_outing.run.score,
                 .newBest = newBest,
                 .misses = m_trial.state().misses,
                 .workings = forge::workingsOf(m_trial),
                 .nextWorld = next && next->number == 1 ? forge::worldName(next->world) : QString(),
                 .hasNext = next.has_value()};
    emit summaryChanged();
}

bool ForgeModel::restore(const SavedTrial& saved) {
    if (!show(saved.outing, saved.state))
        return false;
    summarise(false);
    // Only a run stays open after a win. Anything else was cut off as it ended.
    return m_outing.mode == Mode::Endless || !m_trial.isWon();
}

void ForgeModel::end() {
    // A pupil who gives up after trying is one whom the teacher should see.
    if (m_trial.state().hinted || m_trial.state().tries > 0)
        answer();
    m_maker.cancel();
    if (m_outing.mode == Mode::Endless)
        summarise(m_records.noteRun(m_outing.run.score, m_outing.run.wave, QDate::currentDate()));
}

} // namespace numberyard::photon
