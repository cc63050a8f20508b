#include "games/algebra/model/algebra_model.h"

#include "gamekit/lesson_taking.h"
#include "games/algebra/model/descriptor.h"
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

std::optional<Level> levelAfter(const std::string& deck) {
    const std::optional<Level> level = fromName<Level>(deck);
    if (!level || level == Level::MediumToo)
        return std::nullopt;
    return level == Level::Easy ? Level::Medium : Level::MediumToo;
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
    connect(&m_rain, &RainModel::acted, this, &AlgebraModel::apply);
    connect(&m_worms, &WormsModel::acted, this, &AlgebraModel::apply);
}

void AlgebraModel::takeSupports() {
    m_round.conditions.thefts = !context().supports.noClocks;
}

void AlgebraModel::takeLesson(const LessonChoices& choices) {
    chooseFrom(choices, m_setUp);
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
        start(fromName<Level>(deck.toStdString()) ? deck : cards.value(0).deck);
    });
}

void AlgebraModel::start(const QString& deck) {
    const std::string id = deck.toStdString();
    if (!m_decks.equationsOf(id).empty() &&
        pose({id, m_decks.draw(id, context().random)}, Worms(context().random.fork())))
        beginRound({{u"deck"_s, deck}, {u"mode"_s, snapshot::textOf(m_round.state().mode)}});
}

void AlgebraModel::next() {
    // The set may have been changed, or removed, since this game was saved.
    const bool posed = !m_decks.equationsOf(m_outing.deck).empty() &&
                       pose({m_outing.deck, m_decks.draw(m_outing.deck, context().random), m_outing.solved},
                            m_round.state().worms);
    posed ? save() : showSetUp();
}

void AlgebraModel::playAgain() {
    if (pose(m_outing, m_round.state().worms))
        save();
}

void AlgebraModel::nextLevel() {
    if (const std::optional<Level> level = levelAfter(m_outing.deck); level && !isAssigned())
        start(snapshot::textOf(*level));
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
    return fromName<Level>(m_outing.deck) ? m_setUp.settings().problems.value
                                          : static_cast<int>(m_decks.equationsOf(m_outing.deck).size());
}

bool AlgebraModel::pose(Outing outing, Worms worms) {
    const std::optional<Problem> problem = playable(outing.equation);
    if (!problem)
        return false;
    Rain rain(context().random.fork());
    rain.reshape(m_rain.columns(), m_rain.rows());
    show(std::move(outing), Round(*problem, m_setUp.settings().mode, rain, std::move(worms)));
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
    m_work.refresh();
    m_rain.refresh();
    m_worms.refresh();
    emit m_work.wiped();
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
    m_work.refresh();
    handle(events);
    m_rain.refresh();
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
            record(event.attempt);
        } else if (event.kind == Event::Kind::Solved) {
            m_outing.solved += std::exchange(m_outing.counted, true) ? 0 : 1;
            summarise();
            m_decks.noteSolved(m_outing, m_summary.stars);
        } else if (event.kind == Event::Kind::Ended) {
            save();
            keepTime();
        }
    }
}

void AlgebraModel::summarise() {
    const State& state = m_round.state();
    // As the pupil wrote it, unless that was a chain.
    const bool own = !state.lines.empty() && std::ranges::count(state.lines.back(), '=') == 1;
    m_summary = {.answer = printed(own ? lineOf(state.lines.back()) : m_round.problem().lines.back().text),
                 .stars = state.tally.stars(state.mode),
                 .seconds = qRound(toSeconds(state.tally.time)),
                 .accuracy = state.tally.accuracy(),
                 .helps = state.tally.helps,
                 .leapt = state.tally.leapt,
                 .solved = m_outing.solved,
                 .roundLength = roundLength(),
                 .promoted = !isAssigned() && m_outing.solved >= roundLength() && levelAfter(m_outing.deck)};
    emit summaryChanged();
}

Document AlgebraModel::snapshot() const {
    return documentOf(Saved{m_outing, m_round.state()});
}

bool AlgebraModel::restore(const Document& snapshot) {
    const std::optional<Saved> saved = valueIn<Saved>(snapshot);
    if (!saved)
        return false;
    const std::optional<Problem> problem = playable(saved->outing.equation);
    const std::optional<Round> round = problem ? Round::from(*problem, saved->state) : std::nullopt;
    if (!round)
        return false;
    show(saved->outing, *round);
    summarise();
    return true;
}

} // namespace numberyard::algebra
