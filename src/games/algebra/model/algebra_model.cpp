#include "games/algebra/model/algebra_model.h"

#include "gamekit/lesson_taking.h"
#include "games/algebra/model/descriptor.h"
#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

QString soundOf(Event::Kind kind) {
    using enum Event::Kind;
    switch (kind) {
    case Caught: return u"catch"_s;
    case Erased:
    case Kept: return u"arrive"_s;
    case Missed:
    case Unreadable: return u"miss"_s;
    case Cracked: return u"crack"_s;
    case Healed: return u"heal"_s;
    case Froze: return u"freeze"_s;
    case Excused:
    case Helped: return u"hint"_s;
    case Tipped: return u"tip"_s;
    case LineDone: return u"line"_s;
    case Unlocked: return u"unlock"_s;
    case Collapsed: return u"quasar"_s;
    case WormCame: return u"worm"_s;
    case Marked: return u"nibble"_s;
    case Stolen: return u"stolen"_s;
    case Burst: return u"pop"_s;
    default: return {};
    }
}

std::optional<Problem> playable(const std::string& equation) {
    const auto read = readEquation(QString::fromStdString(equation));
    const Problem* problem = std::get_if<Problem>(&read);
    return problem && !problem->lines.empty() ? std::optional(*problem) : std::nullopt;
}

// Empty after the last.
std::string deckAfter(const std::string& deck) {
    const auto among = [&deck](const auto& names) {
        const auto place = static_cast<std::size_t>(std::ranges::find(names, deck) - names.begin());
        return place + 1 < names.size() ? std::string(names.at(place + 1)) : std::string();
    };
    return among(namesOf(Level{})) + among(namesOf(Chapter{}));
}

} // namespace

AlgebraModel::AlgebraModel(const GameContext& context)
    : GameModel(gameId, context), m_setUp(*context.records.own, setUpKey()),
      m_decks({*context.records.own, keyFor(Shelf::Progress, u"decks"_s)}, setsIn(*context.records.school),
              context.schoolClass),
      m_editor(m_decks, this->context().random.fork()) {
    takeSupports();
    heedSettings();
    connect(&m_setUp, &SettingsModel::changed, this, &AlgebraModel::heedSettings);
    connect(&m_work, &WorkModel::acted, this, &AlgebraModel::apply);
    connect(&m_route, &RouteModel::acted, this, &AlgebraModel::apply);
    connect(&m_rain, &RainModel::acted, this, &AlgebraModel::apply);
    connect(&m_worms, &WormsModel::acted, this, &AlgebraModel::apply);
}

void AlgebraModel::takeSupports() {
    m_round.conditions.thefts = !context().supports.noClocks;
}

void AlgebraModel::takeLesson(const LessonChoices& choices) {
    chooseFrom(choices, m_setUp);
    m_lessonChooses = modeIn(chosenIn(choices, u"deck"_s).toStdString()) == Mode::Choose;
    emit lessonTaken();
    afterHelp(*this, [this, deck = chosenIn(choices, u"deck"_s), made = chosenIn(choices, u"set"_s)] {
        if (deck == u"own" && !made.isEmpty()) {
            const auto set = std::ranges::find(m_decks.sets(), made, lessonValueOf);
            if (set != m_decks.sets().end())
                start(QString::fromStdString(set->id));
            return;
        }
        // A code that names no set means the first that the pupil has not finished.
        QList<DeckCard> cards = deck == u"own" ? m_decks.offeredCards() : m_decks.levelCards();
        std::ranges::stable_partition(cards,
                                      [](const DeckCard& card) { return card.solved < card.problems; });
        start(fromName<Level>(deck.toStdString()) || fromName<Chapter>(deck.toStdString())
                  ? deck
                  : cards.value(0).deck);
    });
}

void AlgebraModel::start(const QString& deck) {
    if (deal({deck.toStdString(), {}}, Worms(context().random.fork())))
        beginRound({{u"deck"_s, deck}, {u"mode"_s, snapshot::textOf(m_round.state().mode)}});
}

void AlgebraModel::next() {
    // The set may have been changed, or removed, since this game was saved.
    deal({m_outing.deck, {}, m_outing.solved}, m_round.state().worms) ? save() : showSetUp();
}

void AlgebraModel::playAgain() {
    if (pose(m_outing, m_round.state().course.task, m_round.state().worms))
        save();
}

void AlgebraModel::nextLevel() {
    if (!isAssigned())
        start(QString::fromStdString(deckAfter(m_outing.deck)));
}

bool AlgebraModel::typeText(const QString& text) {
    if (isEditing())
        m_editor.type(text);
    else if (text == u' ')
        m_work.skip();
    return isEditing() || (isSolving() && m_rain.type(text));
}

bool AlgebraModel::confirmTyping() {
    if (isSolving() && m_work.isRaided())
        m_work.stopRaider();
    else if (running() && m_round.state().phase == Phase::Quasar)
        m_work.skip();
    else
        return false;
    return true;
}

bool AlgebraModel::eraseTyping() {
    isEditing() ? m_editor.erase() : m_work.erase();
    return isEditing() || isSolving();
}

void AlgebraModel::step() {
    const Events events = m_round.step();
    if (!events.empty())
        m_work.refresh();
    handle(events);
    m_work.follow();
    m_rain.refresh();
    m_worms.refresh();
}

int AlgebraModel::roundLength() const {
    return fromName<Level>(m_outing.deck) || fromName<Chapter>(m_outing.deck)
               ? m_setUp.settings().problems.value
               : static_cast<int>(m_decks.equationsOf(m_outing.deck).size());
}

Mode AlgebraModel::modeIn(const std::string& deck) const {
    const std::optional<Chapter> chapter = fromName<Chapter>(deck);
    if (!chapter)
        return m_setUp.settings().mode;
    return isPlain(*chapter) ? m_setUp.settings().chapterMode : Mode::Choose;
}

bool AlgebraModel::deal(Outing outing, Worms worms) {
    const ChapterRecord record = m_decks.recordOf(outing.deck);
    Random& random = context().random;
    Task task;
    if (const std::optional<Chapter> chapter = fromName<Chapter>(outing.deck)) {
        const bool teaches = record.solved == 0 && modeIn(outing.deck) == Mode::Choose;
        task = teaches ? lessonOf(*chapter) : taskOf(*chapter, record.grade(random), random);
        outing.equation = task.given.front();
    } else if (m_decks.equationsOf(outing.deck).empty()) {
        return false;
    } else {
        outing.equation = m_decks.draw(outing.deck, random);
    }
    outing.fade = {record.fade()};
    return pose(std::move(outing), std::move(task), std::move(worms));
}

bool AlgebraModel::pose(Outing outing, Task task, Worms worms) {
    const std::optional<Problem> problem = playable(outing.equation);
    const Mode mode = modeIn(outing.deck);
    if (task.given.empty() && problem)
        task = {{notationOf(problem->equation)}, QString(letterOf(*problem)).toStdString()};
    const std::optional<Course> course = mode == Mode::Choose ? Course::of(task) : std::nullopt;
    if (!course && !problem)
        return false;
    Rain rain(context().random.fork());
    rain.reshape(m_rain.columns(), m_rain.rows());
    // A teacher's equation whose numbers outgrow the method can still be written out.
    Round round = course ? Round(*course, rain, std::move(worms))
                         : Round(*problem, std::min(mode, Mode::Write), rain, std::move(worms));
    if (outing.solved > 0)
        round.celebrateBriefly();
    show(std::move(outing), std::move(round));
    noteActivity();
    keepTime();
    return true;
}

void AlgebraModel::show(Outing outing, Round round) {
    m_work.rows()->assign({});
    m_rain.drops()->assign({});
    round.conditions = m_round.conditions;
    m_round = std::move(round);
    m_outing = std::move(outing);
    refresh();
    m_worms.refresh();
    emit m_work.wiped();
}

void AlgebraModel::refresh() {
    m_route.refresh();
    m_work.refresh();
    m_rain.restock();
}

void AlgebraModel::heedSettings() {
    m_round.conditions.speed = m_setUp.settings().speed;
    m_round.conditions.worms = m_setUp.settings().worms;
}

void AlgebraModel::apply(Action action) {
    if (!running())
        return;
    noteActivity();
    const Events events = m_round.apply(action);
    refresh();
    handle(events);
    m_worms.refresh();
    if (running())
        save();
}

// The working must be fresh, since the view looks for the rows that the events speak of.
void AlgebraModel::handle(const Events& events) {
    for (const Event& event : events) {
        if (const QString name = soundOf(event.kind); !name.isEmpty())
            sound(name);
        m_rain.announce(event);
        m_worms.announce(event);
        if (event.kind == Event::Kind::Given) {
            emit m_work.given(event.row, event.index);
        } else if (event.kind == Event::Kind::LineDone) {
            emit m_work.lineDone(event.row);
        } else if (event.kind == Event::Kind::Attempted) {
            Attempt attempt = event.attempt;
            if (const std::optional<Chapter> chapter = fromName<Chapter>(m_outing.deck))
                attempt.topic = topicFor(*chapter);
            record(attempt);
        } else if (event.kind == Event::Kind::Solved) {
            const State& state = m_round.state();
            m_decks.noteSolved(m_outing, state.tally.stars(state.mode), state.course.task.lesson);
            m_outing.solved += std::exchange(m_outing.counted, true) ? 0 : 1;
            summarise();
            m_work.refresh();
        } else if (event.kind == Event::Kind::Ended) {
            save();
            keepTime();
        }
    }
}

void AlgebraModel::summarise() {
    const State& state = m_round.state();
    m_summary = {.answer = m_round.isSolved() ? slashed(answerOf(m_round)) : QString(),
                 .stars = state.tally.stars(state.mode),
                 .seconds = qRound(toSeconds(state.tally.time)),
                 .accuracy = state.tally.accuracy(),
                 .helps = state.tally.helps,
                 .moves = state.course.moves,
                 .review = reviewOf(state.tally, state.mode, state.course.par),
                 .solved = m_outing.solved,
                 .roundLength = roundLength(),
                 .promoted =
                     !isAssigned() && m_outing.solved >= roundLength() && !deckAfter(m_outing.deck).empty()};
    emit summaryChanged();
}

Document AlgebraModel::snapshot() const {
    return documentOf(Saved{m_outing, m_round.state()});
}

bool AlgebraModel::restore(const Document& snapshot) {
    const std::optional<Saved> saved = valueIn<Saved>(snapshot);
    if (!saved)
        return false;
    const std::optional<Problem> problem =
        saved->state.mode == Mode::Choose ? Problem{} : playable(saved->outing.equation);
    const std::optional<Round> round = problem ? Round::from(*problem, saved->state) : std::nullopt;
    if (!round)
        return false;
    show(saved->outing, *round);
    summarise();
    return true;
}

} // namespace numberyard::algebra
