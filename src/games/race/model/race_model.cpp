#include "games/race/model/race_model.h"

#include "games/race/model/race_sounds.h"
#include "games/race/words/race_words.h"
#include "session/snapshot.h"
#include "storage/store.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

constexpr auto gameId = "race"_L1;
constexpr auto profileTopic = "profile"_L1;

Attempt lastAttemptOf(const Lane& lane) {
    const Answer& answer = lane.tally.answers.back();
    const std::string given = answer.outcome == Outcome::TimeUp ? "" : std::to_string(answer.given);
    return {lane.pupil, answer.fact.skill, answer.fact.id(), given, answer.right(), false, answer.time};
}

} // namespace

GameDescriptor RaceModel::descriptor() {
    return {.id = gameId,
            .name = gameName,
            .tagline = gameTagline,
            .picture = u"race/cards/home"_s,
            .youngest = 4,
            .oldest = 9,
            .skills = {Skill::BondsOfFive, Skill::BondsOfTen},
            .settings = snapshot::choicesOf<Settings>(),
            .view = QUrl(u"qrc:/qt/qml/Numberyard/Race/RaceGame.qml"_s),
            .create = [](const GameContext& context) { return std::make_unique<RaceModel>(context); }};
}

RaceModel::RaceModel(const GameContext& context)
    : GameModel(gameId, context),
      m_profile(snapshot::load<Profile>(context.store.read(keyFor(Shelf::Progress, profileTopic)).body)
                    .value_or(Profile{})),
      m_setUp(context.store, keyFor(Shelf::Preferences, u"set-up"_s)) {
    connect(&m_lane, &LaneModel::active, this, &RaceModel::noteActivity);
    connect(&m_lane, &LaneModel::gave, this, [this](int lane, int answer) { apply(Give{lane, answer}); });
    connect(&m_setUp, &SetUpModel::changed, this, [this] { m_field.refresh(m_setUp.chatter()); });
}

QString RaceModel::style() const {
    return snapshot::textOf(course().style);
}

int RaceModel::count() const {
    return m_round && m_round->state().phase == Phase::Countdown ? m_round->race.count() : -1;
}

void RaceModel::start() {
    if (stage() != Stage::Playing)
        begin(m_setUp.settings(), {});
}

void RaceModel::practise() {
    if (stage() != Stage::Results || !m_round)
        return;
    if (const auto facts = resultsOf(m_round->state(), m_round->race.leader()).toPractise; !facts.empty())
        begin(m_round->settings, facts);
}

void RaceModel::finish() {
    apply(Stop{});
}

void RaceModel::playChuff() {
    sound(u"chuff"_s);
}

void RaceModel::typeDigit(int digit) {
    if (running())
        m_lane.typeDigit(digit);
}

bool RaceModel::confirmTyping() {
    return running() && m_lane.confirmTyping();
}

bool RaceModel::eraseTyping() {
    return running() && m_lane.eraseTyping();
}

void RaceModel::begin(const Settings& settings, const std::vector<Fact>& drill) {
    const Pace pace =
        settings.pace == PaceName::Auto ? m_profile.autoPace.pace() : Pace::named(settings.pace);
    const Entrant entrant{context().pupil.toStdString(), pace, nullptr, m_profile.pairs};
    const Drive drive = context().supports.noClocks ? Drive::Answers : Drive::Ticks;
    QJsonObject description = snapshot::save(settings);
    description["practice"_L1] = !drill.empty();
    show(Round::start(settings, drill, entrant, drive, context().random.fork()));
    beginRound(description);
}

void RaceModel::show(Round round) {
    m_round = std::move(round);
    m_lane.beginRound();
    m_field.refresh(m_setUp.chatter());
    m_train.refresh();
    emit countChanged();
    emit roundChanged();
}

void RaceModel::step() {
    // Waiting for the start is not being idle.
    if (count() >= 0)
        noteActivity();
    if (m_round)
        handle(m_round->race.step(), m_round->race);
    m_lane.step();
}

void RaceModel::apply(const Action& action) {
    if (running() && m_round)
        handle(m_round->race.apply(action), m_round->race);
}

void RaceModel::handle(const Events& events, const Race& race) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Answered)
            record(lastAttemptOf(race.lane(event.who)));
        if (event.kind == EventKind::Count || event.kind == EventKind::Started)
            emit countChanged();
        if (const auto cue = cueFor(event, race))
            play(cue->sound, cue->volume);
        m_lane.notice(event);
        m_field.notice(event);
        m_train.notice(event);
    }
    m_field.refresh(m_setUp.chatter());
    m_train.refresh();
    if (race.state().phase == Phase::Finished)
        finishRound();
}

Document RaceModel::snapshot() const {
    return m_round ? m_round->save() : Document{};
}

bool RaceModel::restore(const Document& snapshot) {
    auto round = Round::load(snapshot);
    if (round)
        show(std::move(*round));
    return round.has_value();
}

void RaceModel::roundEnded(bool finished) {
    if (!m_round)
        return;
    const Round& round = *m_round;
    const Lane& lane = round.race.lane(0);
    m_profile.pairs = lane.pairs;
    if (finished)
        summarise(round);
    if (lane.automatic)
        m_profile.autoPace.learnFrom(round.state(), lane);
    context().store.put(keyFor(Shelf::Progress, profileTopic),
                        {Profile::formatVersion, snapshot::save(m_profile)});
}

void RaceModel::summarise(const Round& round) {
    const State& state = round.state();
    const Lane& lane = round.race.lane(0);
    const Results results = resultsOf(state, lane);
    int& best =
        m_profile
            .bests[std::string(nameOf(round.settings.style)).append("/").append(nameOf(round.settings.set))];
    const bool newBest = !state.course.practice && results.score > best;
    if (newBest)
        best = results.score;

    m_summary = {.medal = snapshot::textOf(results.medal),
                 .score = results.score,
                 .best = best,
                 .newBest = newBest,
                 .right = lane.tally.right,
                 .accuracy = results.accuracyPercent,
                 .speedRating = results.speedRating,
                 .bestStreak = lane.tally.bestStreak,
                 .distance = static_cast<int>(state.train.distance),

                 .toPractise = {}};
    for (const Fact& fact : results.toPractise)
        m_summary.toPractise << solvedText(fact);
    emit summaryChanged();
}

} // namespace numberyard::race
