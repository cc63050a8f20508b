#include "games/photon/model/photon_model.h"

#include "gamekit/lesson_taking.h"
#include "games/photon/model/descriptor.h"
#include "games/photon/model/sounds.h"
#include "games/photon/words/campaign.h"
#include "games/photon/words/photon_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::photon {

PhotonModel::PhotonModel(const GameContext& context)
    : GameModel(gameId, context), m_setUp(*context.records.own, keyFor(Shelf::Preferences, u"set-up"_s)),
      m_records({*context.records.own, keyFor(Shelf::Progress, u"campaign"_s)},
                {*context.records.own, keyFor(Shelf::Progress, u"high-score"_s)}, m_setUp),
      m_unfinished(*context.records.own, keyFor(Shelf::Saves, u"unfinished"_s)),
      m_bench({.tap = [this](int cell) { apply({Action::Kind::Tap, cell}); },
               .move =
                   [this](int from, int to) {
                       return std::ranges::count(apply({Action::Kind::Slide, from, to}), Event::Moved) > 0;
                   },
               .drop = [this] { apply({Action::Kind::Drop}); }}),
      m_workshop({*context.records.own, keyFor(Shelf::Saves, u"workshop"_s)}, context.executor),
      m_sketch({*context.records.own, keyFor(Shelf::Saves, u"sketch"_s)}, context.executor),
      m_classPuzzles(puzzlesIn(*context.records.school), context.schoolClass, m_records, m_workshop, m_sketch,
                     this->context().random),
      m_forge(*this, this->context(), m_setUp, m_classPuzzles), m_code(context.executor),
      m_generator(context.executor) {
    connect(&m_play, &PlayModel::acted, this, &PhotonModel::apply);
    connect(&m_workshop, &WorkshopModel::sounded, this, [this](const QString& name) { sound(name); });
    connect(&m_code, &CodeModel::levelEntered, this, [this](const Level& level) {
        m_workshop.change(level);
        emit pageWanted(static_cast<int>(Page::WorkshopPage));
    });
    connect(&m_code, &CodeModel::puzzleEntered, this,
            [this](const Puzzle& puzzle) { begin(Mode::Shared, puzzle); });
    connectForge();
}

void PhotonModel::connectForge() {
    connect(&m_forge, &ForgeModel::begun, this, [this](const QJsonObject& settings) {
        m_generator.cancel();
        setForging(true);
        beginRound(settings);
    });
    connect(&m_forge, &ForgeModel::touched, this, &PhotonModel::noteActivity);
    connect(&m_forge, &ForgeModel::sounded, this, [this](const QString& name) { sound(name); });
    connect(&m_forge, &ForgeModel::answered, this, &PhotonModel::record);
    connect(&m_forge, &ForgeModel::turned, this, [this] {
        save();
        keepTime();
    });
    connect(&m_forge, &ForgeModel::finished, this, &PhotonModel::finishRound);
    connect(&m_sketch, &SketchModel::sounded, this, [this](const QString& name) { sound(name); });
    connect(&m_code, &CodeModel::trayPuzzleEntered, &m_forge, &ForgeModel::openShared);
    connect(&m_code, &CodeModel::layoutEntered, this, [this](const std::string& layout) {
        m_sketch.take(layout);
        emit pageWanted(static_cast<int>(Page::SketchPage));
    });
}

void PhotonModel::setForging(bool forging) {
    if (std::exchange(m_forging, forging) != forging)
        emit forgingChanged();
}

void PhotonModel::takeLesson(const LessonChoices& choices) {
    // For the help, which comes first.
    setForging(chosenIn(choices, u"mode"_s) == u"worlds" || chosenIn(choices, u"mode"_s) == u"numbers");
    afterHelp(*this, [this, choices] {
        const QString mode = chosenIn(choices, u"mode"_s);
        const int level = chosenIn(choices, u"level"_s).toInt();
        const WorldsModel& worlds = *m_forge.worlds();
        if (mode == u"endless")
            startRun();
        else if (mode == u"class")
            playClassPuzzle(m_classPuzzles.next());
        else if (mode == u"numbers")
            m_forge.startRun();
        else if (mode == u"worlds")
            m_forge.openLevel(
                worlds.nextIn(fromName<forge::World>(chosenIn(choices, u"world"_s).toStdString())
                                  .value_or(worlds.nextWorld())));
        else
            openLevel(campaignLevel(level) ? level : m_records.next().number);
    });
}

void PhotonModel::playLevel(int number) {
    if (!isAssigned() && m_records.cards().value(number - 1).open)
        openLevel(number);
}

// Whether or not it is locked.
void PhotonModel::openLevel(int number) {
    const CampaignLevel* level = campaignLevel(number);
    // A board that was left in free play waits for free play.
    Unfinished rest = isAssigned() ? Unfinished() : *m_unfinished;
    const auto left = rest.levels.extract(level->name);
    if (left && left.mapped().puzzle == level->puzzle && show(Mode::Campaign, {}, left.mapped()))
        beginRound({{u"mode"_s, snapshot::textOf(Mode::Campaign)}});
    else
        begin(Mode::Campaign, level->puzzle);
    if (left)
        m_unfinished.set(rest);
}

void PhotonModel::leave() {
    const State& state = m_outing.round.state();
    if (const CampaignLevel* level = campaignLevel(state.puzzle.id); level && !m_forging && !isAssigned() &&
                                                                     stage() == Stage::Playing &&
                                                                     m_outing.mode == Mode::Campaign) {
        Unfinished all = *m_unfinished;
        all.levels[level->name] = state;
        m_unfinished.set(all);
    }
    showSetUp();
}

PhotonModel::Page PhotonModel::pageOfLevel() const {
    if (const std::string& text = m_forge.trial().state().puzzle.text; m_forging) {
        if (m_forge.outing().mode != Mode::Shared)
            return m_forge.outing().mode == Mode::Campaign ? Page::WorldPage : Page::WorldsPage;
        if (m_classPuzzles.withText(text))
            return Page::ClassPage;
        return m_sketch.holds(text) ? Page::SketchPage : Page::ModesPage;
    }
    if (m_outing.mode != Mode::Shared)
        return m_outing.mode == Mode::Campaign ? Page::LevelsPage : Page::ModesPage;
    const Rows& rows = m_outing.round.state().puzzle.rows;
    if (m_classPuzzles.withRows(rows))
        return Page::ClassPage;
    return m_workshop.holds(rows) ? Page::WorkshopPage : Page::ModesPage;
}

void PhotonModel::playDraft() {
    begin(Mode::Shared, m_workshop.puzzle());
}

void PhotonModel::playClassPuzzle(int number) {
    if (const ClassPuzzle* kept = m_classPuzzles.numbered(number))
        kept->withTray ? m_forge.openShared(*kept->withTray) : begin(Mode::Shared, kept->puzzle);
}

void PhotonModel::playAgain() {
    if (m_forging)
        m_forge.playAgain();
    else if (m_outing.mode == Mode::Endless)
        startRun();
    else
        begin(m_outing.mode, m_outing.round.state().puzzle);
}

void PhotonModel::startRun() {
    const Run run{context().random.next(), 1};
    prepareWave(run, [this, run] { begin(Mode::Endless, m_nextWave.value_or(Puzzle{}), run); });
}

void PhotonModel::nextWave() {
    if (stage() != Stage::Playing || m_outing.mode != Mode::Endless || !m_outing.round.isWon())
        return;
    const Run run{m_outing.run.seed, m_outing.run.wave + 1, m_outing.run.score};
    if (!m_nextWave) {
        prepareWave(run, [this] { nextWave(); });
        return;
    }
    const State& last = m_outing.round.state();
    show(Mode::Endless, run, {.puzzle = *m_nextWave, .timed = last.timed, .hintsLeft = last.hintsLeft});
    save();
    keepTime();
}

void PhotonModel::quitRun() {
    if (stage() == Stage::Playing && (m_forging ? m_forge.outing().mode : m_outing.mode) == Mode::Endless)
        finishRound();
}

bool PhotonModel::typeText(const QString& text) {
    if (isEntering())
        m_code.type(text);
    return isEntering();
}

bool PhotonModel::eraseTyping() {
    if (isEntering())
        m_code.erase();
    else if (m_forging)
        emit m_forge.play()->erased();
    else
        emit m_play.erased();
    return isEntering() || running();
}

void PhotonModel::begin(Mode mode, const Puzzle& puzzle, Run run) {
    const State state{.puzzle = puzzle,
                      .timed = !context().supports.noClocks,
                      .hintsLeft = mode == Mode::Endless ? Run::hints : -1};
    if (show(mode, run, state))
        beginRound({{u"mode"_s, snapshot::textOf(mode)}});
}

bool PhotonModel::show(Mode mode, Run run, const State& state) {
    const std::optional<Round> round = Round::from(state);
    if (!round)
        return false;
    m_outing = {mode, run, *round};
    m_forge.cancel();
    setForging(false);
    m_generator.cancel();
    if (mode == Mode::Endless)
        prepareWave({run.seed, run.wave + 1});
    m_bench.wipe();
    m_bench.show(round->level(), round->mirrors());
    noteActivity();
    emit m_play.changed();
    emit m_play.secondsChanged();
    return true;
}

void PhotonModel::prepareWave(Run run, const std::function<void()>& then) {
    m_nextWave.reset();
    m_generator.run([run] { return generate(Recipe::of(run.seed, run.wave)); },
                    [this, then](const Puzzle& puzzle) {
                        m_nextWave = puzzle;
                        if (then)
                            then();
                    });
}

void PhotonModel::step() {
    if (m_forging) {
        m_forge.step();
        return;
    }
    const int before = m_play.seconds();
    m_outing.round.step();
    if (m_play.seconds() != before)
        emit m_play.secondsChanged();
}

// A pause takes away the fingers, so what they were dragging must still be able to go back.
Events PhotonModel::apply(Action action) {
    const bool drags = action.kind == Action::Kind::Slide || action.kind == Action::Kind::Drop;
    if (stage() != Stage::Playing || (paused() && !drags))
        return {};
    noteActivity();
    Round& round = m_outing.round;
    Events events = round.apply(action);
    m_bench.show(round.level(), round.mirrors());
    for (const Event event : events) {
        if (event != Event::Refused || !drags)
            sound(soundOf(event, round.light().litTargets.count()));
        if (event == Event::Refused && action.kind == Action::Kind::Tap)
            emit m_bench.refused(action.cell);
        if (event == Event::Hinted)
            emit m_play.hinted();
        if (event == Event::Won)
            win();
    }
    emit m_play.changed();
    return events;
}

void PhotonModel::win() {
    emit m_play.winning();
    const Round& round = m_outing.round;
    const State& state = round.state();
    const CampaignLevel* level = campaignLevel(state.puzzle.id);
    m_outing.run.score += m_outing.mode == Mode::Endless ? round.score().points() : 0;
    // A campaign level that was reached by its code is played apart from the pupil's own progress.
    if (const ClassPuzzle* kept = m_classPuzzles.withRows(state.puzzle.rows);
        kept && m_outing.mode == Mode::Shared)
        summarise(m_records.noteWin(kept->id, round.score()));
    else
        summarise(level && m_outing.mode == Mode::Campaign && m_records.noteWin(level->name, round.score()));
    record({TopicId::PlanningReflections, level ? "level " + level->name : "code " + state.puzzle.code,
            std::to_string(round.mirrors().size()), true, state.hinted, state.time});
    if (m_outing.mode != Mode::Endless)
        finishRound();
    keepTime();
}

void PhotonModel::summarise(bool newBest) {
    const Score score = m_outing.round.score();
    m_summary = {.mode = static_cast<int>(m_play.mode()),
                 .number = m_play.number(),
                 .stars = score.stars,
                 .bonus = score.bonus,
                 .points = score.points(),
                 .mirrors = m_play.mirrors(),
                 .par = m_play.par(),
                 .hinted = m_outing.round.state().hinted,
                 .runScore = m_outing.run.score,
                 .newBest = newBest};
    emit summaryChanged();
}

Document PhotonModel::snapshot() const {
    return m_forging ? documentOf(m_forge.saved())
                     : documentOf(Saved{m_outing.mode, m_outing.run, m_outing.round.state()});
}

bool PhotonModel::restore(const Document& snapshot) {
    if (const std::optional<SavedTrial> trial = valueIn<SavedTrial>(snapshot)) {
        setForging(true);
        return m_forge.restore(*trial);
    }
    const std::optional<Saved> saved = valueIn<Saved>(snapshot);
    if (!saved || !show(saved->mode, saved->run, saved->state))
        return false;
    summarise(false);
    // Only a run stays open after a win. Anything else was cut off as it ended.
    return saved->mode == Mode::Endless || !m_outing.round.isWon();
}

void PhotonModel::roundEnded(bool finished) {
    m_generator.cancel();
    if (m_forging)
        m_forge.end();
    if ((m_forging ? m_forge.outing().mode : m_outing.mode) != Mode::Endless)
        return;
    if (!m_forging)
        summarise(m_records.noteRun(m_outing.run.score, m_outing.run.wave, QDate::currentDate()));
    if (finished && (m_forging ? m_forge.summary() : m_summary).newBest)
        play(u"common/sounds/victory"_s);
}

} // namespace numberyard::photon
