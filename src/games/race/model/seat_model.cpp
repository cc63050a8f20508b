#include "games/race/model/seat_model.h"

#include "base/tokens.h"
#include "gamekit/journeys.h"
#include "gamekit/ticker.h"
#include "games/race/model/choice_model.h"
#include "games/race/model/outings.h"
#include "games/race/model/profile.h"
#include "games/race/model/race_model.h"
#include "games/race/model/race_sounds.h"
#include "games/race/rules/crew.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {

SeatModel::SeatModel(const GameContext& context, bool showMe)
    : m_context(context), m_showMe(showMe), m_sitting(randomToken().toStdString()) {
    connect(&context.ticker, &Ticker::stepped, this, &SeatModel::step);
    connect(&m_lane, &LaneModel::acted, this, &SeatModel::apply);
    context.audio.prepare({u"common/sounds"_s, u"race/sounds"_s});
}

SeatModel::~SeatModel() {
    keepPairs();
}

int SeatModel::count() const {
    return m_round && m_round->state().phase == Phase::Countdown ? m_round->race.count() : -1;
}

Settings SeatModel::settings() const {
    Settings wanted = m_part.settings;
    if (!m_part.chosen) {
        const Kept<Journey> journey = journeyOf(*m_context.records.own);
        const Mastery mastery = m_context.records.own->mastery();
        if (const auto topic = Guide(*journey, mastery, offeredTo(m_context.schoolClass)).quickTopic())
            chooseTopics(wanted, {*topic});
    }
    const Players crew = m_part.team < 0 ? Players::ClassTrain : Players::Teams;
    wanted.players = m_showMe ? Players::WholeClass : crew;
    // Nobody should have misses written down for looking at the board.
    wanted.questionClock = false;
    wanted.pace = fromName<PaceName>(m_context.schoolClass.pace.toStdString()).value_or(wanted.pace);
    return wanted;
}

void SeatModel::follow(const QJsonObject& json) {
    const std::optional<Part> part = snapshot::load<Part>(json);
    if (!part || (m_showMe && part->run > 0 && part->question.id().empty()))
        return;
    const Part before = std::exchange(m_part, *part);
    if (m_strength == 0) {
        m_strength = strengthOf(m_context, settings());
        emit reportChanged();
    }
    if (part->run != before.run) {
        keepPairs();
        m_round.reset();
        m_shown.clear();
        m_earlier = 0;
        part->run == 0 || (part->over && !m_showMe) ? become(Stage::Gathering) : begin();
    }
    if (m_showMe && (part->over ? m_stage != Stage::Over : part->closed && m_stage == Stage::Answering) &&
        m_round)
        reveal();
    if (part->team != before.team || part->livery != before.livery)
        emit changed();
}

void SeatModel::begin() {
    m_left = m_part.left;
    m_earlier = m_part.right;
    m_round =
        roomRound(m_context, settings(), m_showMe ? std::vector{m_part.question} : std::vector<Question>());
    if (!m_showMe)
        m_roundId.clear();
    // Whoever hears of the start within its countdown has the whole run. Only a latecomer has less.
    if (!m_showMe && m_left > Crew::runTime)
        m_left = Crew::countdownTime + Crew::runTime;
    else
        while (count() >= 0)
            m_round->race.step();
    m_lane.beginRound(m_context.classmates);
    become(Stage::Answering);
}

void SeatModel::reveal() {
    if (m_round && !m_shown.isEmpty())
        handle(m_round->race.apply(Give{0, m_shown.toStdString()}));
    become(Stage::Over);
}

void SeatModel::step() {
    if (!m_round || m_held || m_stage != Stage::Answering)
        return;
    const Lane& own = m_round->race.lane(0);
    m_left -= m_showMe ? 0 : stepMs;
    // With no clocks, the question in hand may be finished.
    const bool finishing = own.phase != LanePhase::Asking ? !own.isDueAQuestion() && !own.isWaitingToGoOn()
                                                          : m_context.supports.noClocks;
    if (!m_showMe && m_left <= 0 && !finishing) {
        keepPairs();
        become(Stage::Over);
        return;
    }
    handle(m_round->race.step());
    m_lane.step();
}

void SeatModel::apply(const Action& action) {
    if (!m_round || !isOpen())
        return;
    const auto* give = std::get_if<Give>(&action);
    if (!m_showMe || !give) {
        handle(m_round->race.apply(action));
        return;
    }
    // Whether it is right waits for the board, or it would go round the room.
    const Lane& own = m_round->race.lane(0);
    m_shown = QString::fromStdString(give->answer);
    record(own.question.attempt(give->answer, own.phaseTime));
    m_context.audio.play(u"common/sounds/tap"_s);
    become(Stage::Answered);
}

void SeatModel::handle(const Events& events) {
    for (const Event& event : events) {
        const bool answered = event.kind == Event::Kind::Answered;
        const bool counting = event.kind == Event::Kind::Count || event.kind == Event::Kind::Started;
        if (!m_round || (!answered && !counting && event.kind != Event::Kind::Asked))
            continue;
        const Race& race = m_round->race;
        if (answered && !m_showMe)
            record(race.lane(0).attempt());
        // The board counts down aloud, and thirty devices would not be in time with it.
        if (const auto cue = answered ? cueFor(event, race) : std::nullopt)
            m_context.audio.play(cue->sound, cue->volume);
        m_lane.notice(event);
        if (answered || counting)
            emit changed();
        if (answered)
            emit reportChanged();
    }
}

void SeatModel::record(const Attempt& attempt) {
    SubjectRecords& records = *m_context.records.own;
    if (m_roundId.isEmpty())
        m_roundId = records.beginRound(RaceModel::gameId, snapshot::save(settings()));
    records.record(m_roundId, attempt);
}

// Not the pace, which is tuned to rivals that these games do not have.
void SeatModel::keepPairs() {
    if (!m_round || m_showMe || m_stage != Stage::Answering || m_round->race.lane(0).tally.answers.empty())
        return;
    Kept<Profile> kept = profileOf(*m_context.records.own);
    Profile profile = *kept;
    for (const auto& [id, stats] : m_round->race.lane(0).pairs)
        profile.pairs[id] = stats;
    kept.set(profile);
}

void SeatModel::become(Stage stage) {
    m_stage = stage;
    m_context.ticker.setRunning(isOpen());
    emit changed();
    emit reportChanged();
}

void SeatModel::setHeld(bool held) {
    m_held = held;
    m_context.ticker.setRunning(isOpen());
    emit changed();
}

void SeatModel::typeDigit(int digit) {
    if (isOpen())
        m_lane.typeDigit(digit);
}

QJsonObject SeatModel::report() const {
    return snapshot::save(SeatReport{m_part.run, m_sitting, right(), m_strength, m_shown.toStdString()});
}

} // namespace numberyard::race
