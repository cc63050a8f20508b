#include "games/soroban/model/soroban_model.h"

#include "base/snapshot.h"
#include "gamekit/lesson_taking.h"
#include "games/soroban/model/descriptor.h"
#include "games/soroban/model/saved.h"
#include "games/soroban/rules/practice.h"
#include "games/soroban/words/lesson_words.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

// How the abacus looks and which method is taught are the pupil's own, in an assignment too.
void borrowLooks(const QVariantMap& own, SettingsModel& setUp) {
    for (const QString& name : {u"rods"_s, u"shape"_s, u"colouring"_s, u"numerals"_s, u"placeNames"_s,
                                u"restingBeads"_s, u"unitDots"_s, u"order"_s})
        setUp.choose(name, own.value(name));
}

} // namespace

SorobanModel::SorobanModel(const GameContext& context)
    : GameModel(gameId, context), m_setUp(*context.records.own, setUpKey()),
      m_lessons({*context.records.own, keyFor(Shelf::Progress, u"profile"_s)}) {
    if (isAssigned())
        borrowLooks(KeptSettings<Settings>(records(), keyFor(Shelf::Preferences, u"set-up"_s)).chosen(),
                    m_setUp);
    connect(&m_board, &BoardModel::acted, this, &SorobanModel::apply);
    connect(&m_task, &TaskModel::acted, this, &SorobanModel::apply);
    connect(&m_setUp, &SettingsModel::changed, this, [this] { m_board.fit(m_setUp.settings().rods.value); });
    connect(&m_entry, &EntryModel::sumEntered, this,
            [this](const Sum& sum) { begin(Round::start(planFor(Mode::ShowMe, {{TaskKind::Sum, sum}}))); });
    connect(&m_entry, &EntryModel::numberEntered, this, [this](Value number) {
        apply({Action::Kind::MoveBeads, number});
        apply({Action::Kind::LetGo});
    });
}

void SorobanModel::takeLesson(const LessonChoices& choices) {
    chooseFrom(asSettings(choices), m_setUp);
    afterHelp(*this, [this, mode = chosenIn(choices, u"mode"_s), lesson = chosenIn(choices, u"lesson"_s)] {
        if (mode == u"practice")
            practise();
        else if (mode == u"flash")
            flash();
        else if (mode == u"explore")
            explore();
        else
            learn(lessonCalled(lesson.toStdString()) ? lesson : m_lessons.next().lessonId);
    });
}

double SorobanModel::flashSeconds(int speed) {
    return toSeconds(flashInterval(speed));
}

void SorobanModel::explore() {
    begin(Round::start(planFor(Mode::Explore)));
}

void SorobanModel::learn(const QString& lesson) {
    begin(m_lessons.open(lesson, planFor(Mode::Lesson)));
}

void SorobanModel::practise() {
    Trouble trouble(records().mastery());
    for (const Attempt& attempt : records().recentAnswers())
        trouble.notice(attempt);
    begin(
        Round::start(planFor(Mode::Practice, practiceTasks(m_setUp.settings(), trouble, context().random))));
}

void SorobanModel::flash() {
    const Settings& settings = m_setUp.settings();
    Plan plan = planFor(Mode::Flash, flashTasks(settings, context().random));
    plan.flashInterval = flashInterval(settings.flashSpeed.value);
    plan.flashBeads = settings.flashBeads;
    begin(Round::start(plan));
}

void SorobanModel::playAgain() {
    if (m_round.plan().mode == Mode::Lesson)
        learn(QString::fromStdString(m_round.plan().lesson));
    else if (m_round.plan().mode == Mode::Flash)
        flash();
    else
        practise();
}

void SorobanModel::playClick(int beads) {
    // A flash has a sound of its own.
    if (m_round.task().kind != TaskKind::Flash || stage() == Stage::SetUp)
        sound(u"click-%1"_s.arg((m_clicks++ % 3) + 1), std::min(1.0, 0.45 * std::sqrt(beads)));
}

void SorobanModel::refuse() {
    sound(u"stuck"_s);
    m_task.hint();
}

void SorobanModel::typeDigit(int digit) {
    if (isEntering())
        m_entry.type(QString::number(digit));
    else if (running() && m_round.takesBeads())
        emit m_board.digitTyped(digit);
    else
        m_task.type(digit);
}

bool SorobanModel::typeText(const QString& text) {
    if (isEntering())
        m_entry.type(text);
    return isEntering();
}

bool SorobanModel::eraseTyping() {
    if (isEntering())
        m_entry.erase();
    else if (running() && m_round.takesBeads())
        emit m_board.erased();
    else
        m_task.erase();
    return isEntering() || running();
}

Plan SorobanModel::planFor(Mode mode, const std::vector<Task>& tasks) {
    Plan plan{.mode = mode, .order = m_setUp.settings().order, .paced = !context().supports.noClocks};
    for (const Task& task : tasks)
        plan.tasks.push_back(task.id());
    return plan;
}

void SorobanModel::begin(const std::optional<Round>& round) {
    if (!round)
        return;
    show(*round);
    QJsonObject description = snapshot::save(m_setUp.settings());
    description["mode"_L1] = snapshot::textOf(round->plan().mode);
    description["lesson"_L1] = QString::fromStdString(round->plan().lesson);
    beginRound(description);
    respondTo(Event::Asked);
}

void SorobanModel::show(const Round& round) {
    m_round = round;
    m_board.fit(m_setUp.settings().rods.value);
    emit m_task.changed();
}

void SorobanModel::step() {
    // Watching the numbers is not being idle.
    if (m_round.work().phase != Phase::Working)
        noteActivity();
    handle(m_round.step());
}

void SorobanModel::apply(Action action) {
    if (!running())
        return;
    noteActivity();
    handle(m_round.apply(action));
}

void SorobanModel::handle(const Events& events) {
    if (events.empty())
        return;
    emit m_board.changed();
    emit m_task.changed();
    for (const Event event : events)
        respondTo(event);
    if (running())
        save();
    keepTime();
}

void SorobanModel::respondTo(Event event) {
    switch (event) {
    case Event::Asked:
        emit m_board.turned();
        if (m_round.work().phase == Phase::Ready)
            sound(u"ready"_s);
        break;
    case Event::Flashed: sound(u"flash"_s); break;
    case Event::Changed: break;
    case Event::Stepped:
        sound(u"step"_s);
        emit m_board.turned();
        break;
    case Event::Missed:
        sound(u"miss"_s);
        emit m_board.turned();
        emit m_task.missed();
        break;
    case Event::Answered: record(m_round.attempt()); break;
    case Event::Solved:
        sound(u"right"_s);
        emit m_task.solved();
        break;
    case Event::Finished: finishRound(); break;
    }
}

Document SorobanModel::snapshot() const {
    return documentOf(Saved{m_round.state()});
}

bool SorobanModel::restore(const Document& snapshot) {
    const std::optional<Saved> saved = valueIn<Saved>(snapshot);
    const std::optional<Round> round = saved ? Round::from(*saved) : std::nullopt;
    if (round)
        show(*round);
    return round.has_value();
}

void SorobanModel::roundEnded(bool finished) {
    m_entry.close();
    m_lessons.close(m_round);
    if (!finished)
        return;
    const Plan& plan = m_round.plan();
    m_summary = {.mode = static_cast<int>(plan.mode),
                 .medal = snapshot::textOf(m_round.medal()),
                 .clean = m_round.state().at.clean,
                 .tasks = static_cast<int>(plan.tasks.size()),
                 .idea = lessonIdea(plan.lesson)};
    play(m_round.medal() == Medal::None ? u"common/sounds/defeat"_s : u"common/sounds/victory"_s);
    emit summaryChanged();
}

} // namespace numberyard::soroban
