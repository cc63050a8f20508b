#include "games/race/model/race_model.h"

#include "base/snapshot.h"
#include "games/race/model/outings.h"
#include "games/race/model/race_sounds.h"
#include "games/race/model/saved.h"
#include "games/race/rules/results.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

constexpr auto quizField = "quiz"_L1;

} // namespace

RaceModel::RaceModel(const GameContext& context)
    : GameModel(gameId, context),
      m_setUp(*context.records.own, keyFor(Shelf::Preferences, u"set-up"_s), context.schoolClass),
      m_lineUp(context, keyFor(Shelf::Preferences, u"line-up"_s), m_setUp) {
    connect(&m_team, &TeamModel::active, this, &RaceModel::noteActivity);
    connect(&m_team, &TeamModel::gave, this, [this](int lane, int answer) { apply(Give{lane, answer}); });
    connect(&m_setUp, &SetUpModel::changed, this, [this] { m_field.refresh(m_setUp.chatter()); });
}

RaceModel::ShownPlayers RaceModel::players() const {
    if (m_quizzing)
        return ShownPlayers::WholeClass;
    return static_cast<ShownPlayers>(m_round ? m_round->settings.players : Players::Solo);
}

RaceModel::ShownStyle RaceModel::style() const {
    return static_cast<ShownStyle>(course().style);
}

int RaceModel::count() const {
    return m_round && m_round->state().phase == Phase::Countdown ? m_round->race.count() : -1;
}

void RaceModel::start() {
    if (stage() == Stage::Playing)
        return;
    const Settings& settings = m_setUp.settings();
    if (settings.players == Players::WholeClass) {
        show(Quiz::start(settings, context().random.fork()));
        beginRound(snapshot::save(settings));
    } else if (settings.players == Players::Solo) {
        begin(soloRound(context(), settings, {}));
    } else {
        whenReady(m_lineUp.records(), this, [this, settings, places = m_lineUp.places()] {
            if (stage() != Stage::Playing)
                begin(sharedRound(context(), settings, places, m_lineUp.turns()));
        });
    }
}

void RaceModel::practise() {
    if (stage() != Stage::Results || !m_round || m_round->race.shared())
        return;
    const Round& last = *m_round;
    if (const auto facts = resultsOf(last.state(), last.race.leader()).toPractise; !facts.empty())
        begin(soloRound(context(), last.settings, facts));
}

void RaceModel::advanceQuiz() {
    if (!running() || !m_quizzing)
        return;
    Quiz quiz = m_quiz.quiz();
    quiz.advance();
    if (quiz.revealed)
        play(u"common/sounds/sparkle"_s, 0.6);
    m_quiz.show(std::move(quiz));
    save();
}

void RaceModel::finish() {
    if (m_quizzing)
        showSetUp();
    else
        apply(Stop{});
}

void RaceModel::typeDigit(int digit) {
    if (running())
        m_team.typist().typeDigit(digit);
}

bool RaceModel::confirmTyping() {
    return running() && m_team.typist().confirmTyping();
}

bool RaceModel::eraseTyping() {
    return running() && m_team.typist().eraseTyping();
}

void RaceModel::begin(Round round) {
    QJsonObject description = snapshot::save(round.settings);
    description["practice"_L1] = !round.drill.empty();
    show(std::move(round));
    beginRound(description);
}

void RaceModel::show(Quiz quiz) {
    m_round.reset();
    m_quizzing = true;
    m_team.beginRound({}, 0);
    m_quiz.show(std::move(quiz));
    emit countChanged();
    emit roundChanged();
}

void RaceModel::show(Round round) {
    const int record = round.settings.players == Players::ClassTrain ? recordToBeat(context(), round) : 0;
    m_round = std::move(round);
    m_quizzing = false;
    m_team.beginRound(context().classmates, record);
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
        handle(m_round->race.step(), *m_round);
    m_team.step();
}

void RaceModel::apply(const Action& action) {
    if (running() && m_round)
        handle(m_round->race.apply(action), *m_round);
}

void RaceModel::handle(const Events& events, Round& round) {
    const Race& race = round.race;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Answered)
            recordAnswer(round, event.who);
        if (event.kind == Event::Kind::Count || event.kind == Event::Kind::Started)
            emit countChanged();
        if (const auto cue = cueFor(event, race))
            play(cue->sound, cue->volume);
        m_team.notice(event);
        m_field.notice(event);
        m_train.notice(event);
    }
    m_field.refresh(m_setUp.chatter());
    m_train.refresh();
    if (race.state().phase == Phase::Finished)
        finishRound();
}

void RaceModel::recordAnswer(Round& round, int lane) {
    const Lane& own = round.race.lane(lane);
    const Attempt attempt = own.tally.answers.back().attempt();
    if (!round.race.shared()) {
        record(attempt);
        return;
    }
    // A teacher reassigns by round, so each lane has its own.
    const SharedRecords records = laneRecords(context(), round)[lane];
    Seat& seat = round.seats.at(static_cast<std::size_t>(lane));
    if (seat.round.empty()) {
        Settings played = seat.settings;
        played.players = round.settings.players;
        played.style = round.state().course.style;
        seat.round = records->beginRound(gameId, snapshot::save(played)).toStdString();
    }
    records->record(QString::fromStdString(seat.round), attempt);
    save();
}

Document RaceModel::snapshot() const {
    if (m_quizzing)
        return {Saved::formatVersion, {{quizField, snapshot::save(m_quiz.quiz())}}};
    return m_round ? m_round->save() : Document{};
}

bool RaceModel::restore(const Document& saved) {
    const Document snapshot = upgraded(saved);
    if (snapshot.body.contains(quizField)) {
        auto quiz = snapshot::load<Quiz>(snapshot.body[quizField].toObject());
        if (snapshot.version != Saved::formatVersion || !quiz || !quiz->isSound())
            return false;
        show(std::move(*quiz));
        return true;
    }
    auto round = Round::load(snapshot, [this](const std::string& pupil) {
        const QString id = QString::fromStdString(pupil);
        return id == guestPupil || Player::among(context().classmates, id).pupil != guestPupil;
    });
    if (round)
        show(std::move(*round));
    return round.has_value();
}

void RaceModel::roundEnded(bool finished) {
    if (!m_round)
        return;
    const Round& round = *m_round;
    whenReady(laneRecords(context(), round), this, [this, round] { keepLearning(context(), round); });
    if (!finished)
        return;
    m_summary = summarise(context(), round);
    emit summaryChanged();
}

} // namespace numberyard::race
