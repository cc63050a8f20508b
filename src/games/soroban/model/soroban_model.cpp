#include "games/soroban/model/soroban_model.h"

#include "base/snapshot.h"
#include "gamekit/lesson_taking.h"
#include "games/soroban/model/descriptor.h"
#include "games/soroban/model/saved.h"
#include "games/soroban/rules/practice.h"
#include "games/soroban/words/lesson_words.h"

#include <QCoreApplication>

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

// Empty for a guest.
QString nameOfPupil(const GameContext& context) {
    const auto found = std::ranges::find(context.classmates, context.pupil, &Pupil::id);
    return found == context.classmates.end() ? QString() : found->fullName();
}

} // namespace

SorobanModel::SorobanModel(const GameContext& context)
    : GameModel(gameId, context), m_setUp(*context.records.own, setUpKey()),
      m_lessons({*context.records.own, keyFor(Shelf::Progress, u"profile"_s)}),
      m_ladder({*context.records.own, keyFor(Shelf::Progress, u"belts"_s)}, nameOfPupil(context),
               !context.supports.noClocks) {
    if (isAssigned())
        borrowLooks(KeptSettings<Settings>(records(), keyFor(Shelf::Preferences, u"set-up"_s)).chosen(),
                    m_setUp);
    connect(&m_board, &BoardModel::acted, this, &SorobanModel::apply);
    connect(&m_task, &TaskModel::acted, this, &SorobanModel::apply);
    connect(&m_paper, &PaperModel::acted, this, &SorobanModel::apply);
    connect(&m_task, &TaskModel::changed, &m_paper, &PaperModel::changed);
    connect(&m_task, &TaskModel::changed, &m_paper, &PaperModel::ticked);
    connect(&m_setUp, &SettingsModel::changed, this, [this] { m_board.fit(m_setUp.settings().rods.value); });
    connect(&m_entry, &EntryModel::taskEntered, this,
            [this](const Task& task) { begin(Round::start(planFor(Mode::ShowMe, {task}))); });
    connect(&m_entry, &EntryModel::numberEntered, this, [this](Value number) {
        apply({Action::Kind::MoveBeads, number});
        apply({Action::Kind::LetGo});
    });
}

void SorobanModel::takeLesson(const LessonChoices& choices) {
    chooseFrom(asSettings(choices), m_setUp);
    afterHelp(*this, [this, choices] {
        const QString mode = chosenIn(choices, u"mode"_s);
        const QString lesson = chosenIn(choices, u"lesson"_s);
        const int chosen = chosenIn(choices, u"kyu"_s).toInt();
        const int kyu = chosen >= 1 && chosen <= firstKyu ? chosen : m_ladder.nextKyu();
        if (mode == u"practice")
            practise();
        else if (mode == u"flash")
            flash();
        else if (mode == u"explore")
            explore();
        else if (mode == u"kyu")
            practiseFor(kyu);
        else if (mode == u"paper")
            sit(kyu);
        else if (mode == u"anzan")
            takeStep(chosenIn(choices, u"step"_s));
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

void SorobanModel::practiseFor(int kyu) {
    beginKyu(Mode::Practice, kyu, practiceFor(kyu, context().random));
}

void SorobanModel::sit(int kyu) {
    beginKyu(Mode::Paper, kyu, paperOf(kyu, context().random));
}

void SorobanModel::workMisses() {
    std::vector<Task> tasks;
    for (std::size_t index = 0; const Attempt& attempt : m_round.marked()) {
        const Task& task = m_round.tasks().at(index++);
        if (!attempt.right && !attempt.given.empty() && std::ssize(tasks) < practiceLength)
            tasks.push_back(task);
    }
    beginKyu(Mode::Practice, m_round.plan().kyu, tasks);
}

void SorobanModel::beginKyu(Mode mode, int kyu, const std::vector<Task>& tasks) {
    Plan plan = planFor(mode, tasks);
    plan.kyu = kyu;
    begin(Round::start(plan));
}

void SorobanModel::takeStep(const QString& step) {
    const Fade fade = fromName<Fade>(step.toStdString()).value_or(Fade::None);
    if (fade == Fade::None) {
        takeStep(m_ladder.nextStep());
        return;
    }
    const int digits = m_setUp.settings().anzanDigits.value;
    Plan plan = planFor(Mode::Anzan, anzanTasks(fade, digits, context().random));
    plan.fade = fade;
    plan.flashInterval = dictationInterval(digits);
    begin(Round::start(plan));
}

void SorobanModel::playAgain() {
    if (m_round.plan().mode == Mode::Lesson)
        learn(QString::fromStdString(m_round.plan().lesson));
    else if (m_round.plan().mode == Mode::Flash)
        flash();
    else if (m_round.plan().mode == Mode::Anzan)
        takeStep(snapshot::textOf(m_round.plan().fade));
    else if (m_round.isPaper())
        sit(m_round.plan().kyu);
    else if (m_round.plan().kyu > 0)
        practiseFor(m_round.plan().kyu);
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
    if (isEntering()) {
        m_entry.type(text);
        return true;
    }
    const QString spellings = m_round.sign() == '.' ? u".,\u066b"_s : QString(QLatin1Char(m_round.sign()));
    const bool signs =
        running() && text.size() == 1 && (spellings + m_task.sign()).contains(text, Qt::CaseInsensitive);
    if (signs)
        m_task.typeSign();
    return signs;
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
    if (round->plan().kyu > 0)
        description["kyu"_L1] = round->plan().kyu;
    if (round->plan().fade != Fade::None)
        description["step"_L1] = snapshot::textOf(round->plan().fade);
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
    // Nothing else on the screen need be drawn again.
    if (events.front() == Event::Ticked) {
        emit m_paper.ticked();
        return;
    }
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
    case Event::Changed:
    case Event::Ticked: break;
    case Event::Filled: emit m_paper.filled(); break;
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
    case Event::Finished:
        // Nobody is meant to finish a paper, so a question that was not reached says nothing of its topic.
        for (const Attempt& attempt : m_round.marked()) {
            if (!attempt.given.empty())
                record(attempt);
        }
        finishRound();
        break;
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
    m_ladder.close(m_round, records().mastery().today());
    sumUp();
    const bool won = m_round.isPaper() ? m_summary.score >= m_summary.pass : m_round.medal() != Medal::None;
    play(won ? u"common/sounds/victory"_s : u"common/sounds/defeat"_s);
    emit summaryChanged();
}

void SorobanModel::sumUp() {
    const Plan& plan = m_round.plan();
    m_summary = {.mode = static_cast<int>(plan.mode),
                 .medal = snapshot::textOf(m_round.medal()),
                 .clean = m_round.state().at.clean,
                 .tasks = static_cast<int>(plan.tasks.size()),
                 .idea = lessonIdea(plan.lesson)};
    if (plan.mode == Mode::Anzan && plan.fade != roadSteps.back() && m_round.medal() >= Medal::Silver)
        m_summary.nextStep = snapshot::textOf(*std::next(std::ranges::find(roadSteps, plan.fade)));
    if (m_round.judgesMoves() || m_round.state().at.detours > 0)
        m_summary.tidy = m_summary.clean - m_round.state().at.detours;
    if (!m_round.isPaper())
        return;
    const Grade& grade = gradeOf(plan.kyu);
    const std::vector<Attempt> marked = m_round.marked();
    m_summary.score = m_round.score();
    m_summary.pass = grade.pass;
    m_summary.fullMarks = grade.fullMarks();
    m_summary.hasMisses =
        std::ranges::any_of(marked, [](const Attempt& each) { return !each.right && !each.given.empty(); });
    std::span<const Attempt> rest(marked);
    for (const int count : {Grade::columns, grade.products, grade.quotients}) {
        const auto part = rest.first(std::min<std::size_t>(count, rest.size()));
        rest = rest.subspan(part.size());
        if (!part.empty())
            m_summary.parts << QCoreApplication::translate("Kyu", "%1 of %2")
                                   .arg(std::ranges::count(part, true, &Attempt::right))
                                   .arg(count);
    }
}

} // namespace numberyard::soroban
