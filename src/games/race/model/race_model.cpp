#include "games/race/model/race_model.h"

#include "base/snapshot.h"
#include "gamekit/journeys.h"
#include "gamekit/lesson_taking.h"
#include "games/race/model/outings.h"
#include "games/race/model/race_sounds.h"
#include "games/race/model/saved.h"
#include "games/race/rules/results.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

constexpr auto quizField = "quiz"_L1;
constexpr auto checkField = "check"_L1;

// A pace that the teacher chose for an assignment comes before the one that they chose for the class.
SchoolClass classFor(const GameContext& context) {
    SchoolClass schoolClass = context.schoolClass;
    if (const QString pace = chosenIn(context.assigned.choices, u"pace"_s);
        !pace.isEmpty() && pace != snapshot::textOf(PaceName::Auto))
        schoolClass.pace = pace;
    return schoolClass;
}

} // namespace

RaceModel::RaceModel(const GameContext& context)
    : GameModel(gameId, context), m_setUp(*context.records.own, setUpKey(), classFor(context)),
      m_lineUp(context, keyFor(Shelf::Preferences, u"line-up"_s), m_setUp),
      m_check(*context.records.own, keyFor(Shelf::Preferences, u"check"_s)) {
    connect(&m_team, &TeamModel::active, this, &RaceModel::noteActivity);
    connect(&m_team, &TeamModel::acted, this, &RaceModel::apply);
    connect(&m_check, &CheckModel::active, this, &RaceModel::noteActivity);
    connect(&m_check, &CheckModel::warned, this, [this] { sound(u"countdown"_s, 0.5); });
    connect(&m_check, &CheckModel::answered, this, [this](const Attempt& attempt) {
        record(attempt);
        if (m_check.phase() == CheckModel::Phase::Done)
            finishRound();
    });
    connect(&m_setUp, &SetUpModel::changed, this, [this] { m_field.refresh(m_setUp.chatter()); });
}

RaceModel::ShownPlayers RaceModel::players() const {
    if (m_activity == Activity::Quiz)
        return ShownPlayers::WholeClass;
    return static_cast<ShownPlayers>(m_round ? m_round->settings.players : Players::Solo);
}

RaceModel::ShownStyle RaceModel::style() const {
    return static_cast<ShownStyle>(course().style);
}

QList<int> RaceModel::targets() const {
    const Targets& targets = course().style == Style::Sprint ? distanceTargets : answerTargets;
    return course().style == Style::Endurance ? QList<int>() : QList<int>(targets.begin(), targets.end());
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
        begin(soloRound(context(), {settings}, {}));
    } else {
        whenReady(m_lineUp.records(), this, [this, settings, places = m_lineUp.places()] {
            if (stage() != Stage::Playing)
                begin(sharedRound(context(), settings, places, m_lineUp.turns()));
        });
    }
}

void RaceModel::startCheck() {
    if (stage() == Stage::Playing)
        return;
    m_check.begin(context().random.fork(), context().supports.noClocks);
    turnTo(Activity::Check);
    beginRound({{u"style"_s, checkStyle},
                {rounds::outOf, TablesCheck::questions},
                {rounds::untimed, m_check.check().untimed}});
}

void RaceModel::travel(const Trip& trip) {
    if (stage() != Stage::Playing && trip.kind != Trip::Kind::Free)
        begin(tripRound(context(), m_setUp.settings(), trip));
}

void RaceModel::travelOn() {
    if (const std::optional<Trip> next = m_trip.next(); next && !isAssigned())
        travel(*next);
}

// A free race waits at Start, where its choices can be seen. An assignment's has none to make.
void RaceModel::takeLesson(const LessonChoices& lesson) {
    const QString style = chosenIn(lesson, u"style"_s);
    if (isAssigned())
        m_setUp.takeLesson(lesson);
    if (const Trip trip = tripIn(lesson, *journeyOf(records())); trip.kind != Trip::Kind::Free) {
        m_awaitsLearn = trip.kind == Trip::Kind::Learn;
        emit pageChanged();
        afterHelp(*this, [this, trip] {
            m_awaitsLearn = false;
            emit pageChanged();
            travel(trip);
        });
    } else if (isAssigned()) {
        afterHelp(*this, [this, style] { style == checkStyle ? startCheck() : start(); });
    } else if (style == checkStyle || style == kitStyle) {
        m_page = style == checkStyle ? Page::TablesCheck : Page::Kit;
        emit pageChanged();
    } else {
        m_setUp.takeLesson(lesson);
    }
}

// A child who picks a station means to go there. Their answers so far are kept, and a race is soon run again.
RaceModel::Meeting RaceModel::meet(const LessonChoices& lesson) const {
    const QString style = chosenIn(lesson, u"style"_s);
    const Trip trip = tripIn(lesson, *journeyOf(records()));
    const bool onTheRailway = trip.kind != Trip::Kind::Free;
    if (isChecking() ? style == checkStyle : onTheRailway && trip == m_trip.trip())
        return Meeting::CarriesOn;
    const bool alone = m_round && !m_round->race.shared();
    return alone && (onTheRailway || style == checkStyle || style == kitStyle) ? Meeting::GivesWay
                                                                               : Meeting::PupilChooses;
}

Millis RaceModel::idleLimit() const {
    double effort = course().trip.kind == Trip::Kind::Learn ? 10 : 1;
    for (int lane = 0; m_round && lane < m_round->lanes(); ++lane)
        effort = std::max(effort, m_round->race.lane(lane).question.effort());
    // A written method, or a figure to build, takes minutes with no touch on a key.
    return static_cast<Millis>(idleTime * std::max(1.0, effort / 3));
}

void RaceModel::practise() {
    if (stage() != Stage::Results || isAssigned() || !m_round || m_round->race.shared())
        return;
    const Round& last = *m_round;
    if (const auto facts = resultsOf(last.state(), last.race.leader()).toPractise; !facts.empty())
        begin(soloRound(context(), last.seats.front(), facts));
}

void RaceModel::advanceQuiz() {
    if (!running() || m_activity != Activity::Quiz)
        return;
    Quiz quiz = m_quiz.quiz();
    quiz.advance();
    if (quiz.revealed)
        play(u"common/sounds/sparkle"_s, 0.6);
    m_quiz.show(std::move(quiz));
    save();
}

void RaceModel::finish() {
    if (m_activity == Activity::Quiz)
        showSetUp();
    else
        apply(Stop{});
}

void RaceModel::typeDigit(int digit) {
    if (running())
        isChecking() ? m_check.typeDigit(digit) : m_team.typist().typeDigit(digit);
}

bool RaceModel::typeText(const QString& text) {
    return running() && m_team.typist().typeText(text);
}

bool RaceModel::confirmTyping() {
    if (!running() || !isChecking())
        return running() && m_team.typist().confirmTyping();
    const bool typed = !m_check.typed().isEmpty();
    if (typed)
        m_check.enter();
    return typed;
}

bool RaceModel::eraseTyping() {
    if (running() && isChecking())
        m_check.erase();
    return running() && (isChecking() || m_team.typist().eraseTyping());
}

void RaceModel::begin(Round round) {
    QJsonObject description = snapshot::save(round.settings);
    description["practice"_L1] = !round.drill.empty();
    if (const Trip::Kind trip = round.state().course.trip.kind; trip != Trip::Kind::Free)
        description["trip"_L1] = snapshot::textOf(trip);
    show(std::move(round));
    beginRound(description);
}

void RaceModel::turnTo(Activity activity) {
    m_round.reset();
    m_activity = activity;
    m_team.beginRound({}, 0);
    m_trip.end(false, {});
    emit countChanged();
    emit roundChanged();
}

void RaceModel::show(Quiz quiz) {
    m_quiz.show(std::move(quiz));
    turnTo(Activity::Quiz);
}

void RaceModel::show(Round round) {
    const int record = round.settings.players == Players::ClassTrain ? recordToBeat(context(), round) : 0;
    m_round = std::move(round);
    m_activity = Activity::Race;
    m_trip.end(false, {});
    emit m_trip.marked();
    m_team.beginRound(context().classmates, record);
    m_field.refresh(m_setUp.chatter());
    m_train.refresh();
    emit countChanged();
    emit roundChanged();
}

void RaceModel::step() {
    if (isChecking()) {
        m_check.step();
        return;
    }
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
    const Attempt attempt = own.attempt();
    if (!round.race.shared()) {
        // A question that placement passes over has not been got wrong.
        own.manner == Manner::Placing&& attempt.given.empty() ? save() : record(attempt);
        emit m_trip.marked();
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
    if (isChecking())
        return {Saved::formatVersion, {{checkField, snapshot::save(m_check.check())}}};
    if (m_activity == Activity::Quiz)
        return {Saved::formatVersion, {{quizField, snapshot::save(m_quiz.quiz())}}};
    return m_round ? m_round->save() : Document{};
}

bool RaceModel::restore(const Document& saved) {
    const Document snapshot = upgraded(saved);
    if (snapshot.body.contains(checkField)) {
        auto check = snapshot::load<TablesCheck>(snapshot.body[checkField].toObject());
        if (snapshot.version != Saved::formatVersion || !check || !check->isSound())
            return false;
        m_check.show(std::move(*check));
        turnTo(Activity::Check);
        return true;
    }
    if (snapshot.body.contains(quizField)) {
        auto quiz = snapshot::load<Quiz>(snapshot.body[quizField].toObject());
        if (snapshot.version != Saved::formatVersion || !quiz || !quiz->isSound())
            return false;
        show(std::move(*quiz));
        return true;
    }
    auto round = Round::load(snapshot, [this](const std::string& pupil) {
        const QString id = QString::fromStdString(pupil);
        return id == guestPupil || m_lineUp.admits(id);
    });
    if (round)
        show(std::move(*round));
    return round.has_value();
}

void RaceModel::roundEnded(bool finished) {
    if (isChecking() && finished)
        m_check.keepScore(records().mastery().today());
    if (!m_round)
        return;
    const Round& round = *m_round;
    whenReady(laneRecords(context(), round), this, [this, round] { keepLearning(context(), round); });
    if (!finished)
        return;
    m_summary = summarise(context(), round);
    if (m_trip.kind() != TripModel::Kind::Free) {
        const auto [won, next] = keepTrip(context(), round);
        m_trip.end(won, next);
    }
    emit summaryChanged();
}

} // namespace numberyard::race
