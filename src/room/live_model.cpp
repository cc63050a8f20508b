#include "room/live_model.h"

#include "gamekit/lessons.h"
#include "gamekit/pupil_cards.h"
#include "learning/topics.h"
#include "school/words/figure_words.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"
#include "ui/fonts/fonts.h"

#include <QCoreApplication>

#include <ranges>

using namespace Qt::StringLiterals;

namespace numberyard::room {
namespace {

struct LiveWords {
    Q_DECLARE_TR_FUNCTIONS(Room)
};

QString signText(Sign sign) {
    switch (sign) {
    case Sign::Away: return LiveWords::tr("Not here");
    case Sign::Finished: return LiveWords::tr("Finished");
    case Sign::Idle: return LiveWords::tr("Idle");
    case Sign::Stuck: return LiveWords::tr("Stuck");
    case Sign::Guessing: return LiveWords::tr("Guessing");
    case Sign::Working: break;
    }
    return {};
}

Card answerCard(const Attempt& attempt, qsizetype place) {
    const QString given = (strandOf(attempt.topic) == Strand::Branches ? QString::fromStdString(attempt.given)
                                                                       : notationText(attempt.given))
                              .left(40);
    const bool sum = strandOf(attempt.topic) != Strand::Branches && isEquation(attempt.item);
    // Sums read from left to right in every language.
    const auto isolated = [](const QString& text) { return u'\u2066' + text + u'\u2069'; };
    const QString asked = sum ? isolated(itemText(attempt.item)) : topicName(attempt.topic);
    const QString seconds = numberText(toSeconds(attempt.time), 1);
    return {QString::number(place), asked, attempt.right ? u"common/icons/check"_s : u"common/icons/cross"_s,
            attempt.right,
            given.isEmpty() ? LiveWords::tr("No answer")
                            : LiveWords::tr("%1, in %2 s").arg(isolated(given), seconds)};
}

} // namespace

LiveModel::LiveModel(Director& director, Classroom& classroom, std::span<const GameDescriptor> games,
                     GameContext& context, bool telling)
    : m_director(&director), m_classroom(classroom), m_games(games), m_context(context), m_telling(telling) {
    connect(&director, &Director::changed, this, &LiveModel::show);
    connect(&classroom, &Classroom::changed, this, &LiveModel::followClass);
    followClass();
}

LiveModel::~LiveModel() {
    if (m_director && m_game)
        m_director->play({}, nullptr);
}

void LiveModel::followClass() {
    const QString classId = m_classroom.playing().id;
    const QList<Pupil> before = std::exchange(m_pupils, m_classroom.school().pupilsOf(classId));
    // Or the board would go on showing a child who has been erased.
    if (std::exchange(m_classId, classId) != classId ||
        std::ranges::any_of(before, [this](const Pupil& each) {
            return m_classroom.school().pupil(each.ids.last()).id.isEmpty();
        }))
        endGame();
    for (const Pupil& pupil : std::as_const(m_pupils))
        fonts::cover(pupil.shortName);
    m_entries.clear();
    show({});
    emit changed();
}

QString LiveModel::doingOf(const Report& report) const {
    if (const ClassGame* together = classGameCalled(report.game, m_games))
        return together->name();
    const GameDescriptor* game = gameCalled(report.game, m_games);
    if (!game)
        return LiveWords::tr("Choosing");
    if (report.stage == Stage::Paused)
        return LiveWords::tr("Paused");
    // Who is on the easy topic is not for the whole class to read.
    const bool onTopic = m_telling && report.stage == Stage::Playing && !report.recent.empty() &&
                         std::ranges::count(game->topics, report.recent.back().topic) > 0;
    return onTopic ? topicName(report.recent.back().topic) : game->name();
}

Tile LiveModel::tileOf(const Pupil& pupil) const {
    Tile tile{pupil.id, pupil.shortName, pictureOf(pupil)};
    Sign sign = m_director->signOf(pupil);
    if (!m_telling && sign >= Sign::Stuck)
        sign = Sign::Working;
    tile.sign = static_cast<int>(sign);
    tile.doing = signText(sign);
    if (const Report* report = m_director->reportOf(pupil.id)) {
        tile.answers = report->answers;
        if (tile.doing.isEmpty())
            tile.doing = doingOf(*report);
        for (const Attempt& attempt : m_telling ? report->recent : std::vector<Attempt>())
            tile.marks << attempt.right;
    }
    return tile;
}

void LiveModel::show(const QString& pupil) {
    for (int place = 0; m_director && place < m_pupils.size(); ++place) {
        if (pupil.isEmpty() || m_pupils.at(place).id == pupil)
            m_entries[place] = QVariant::fromValue(tileOf(m_pupils.at(place)));
    }
    if (pupil.isEmpty()) {
        sumUp();
        emit changed();
    } else if (!std::exchange(m_sumDue, true)) {
        // Once for all the answers that have come together.
        QMetaObject::invokeMethod(this, &LiveModel::sumUp, Qt::QueuedConnection);
    }
    if (!m_watched.isEmpty() && pupil == m_watched)
        emit answersChanged();
}

void LiveModel::sumUp() {
    m_sumDue = false;
    if (!m_director)
        return;
    int here = 0;
    int needy = 0;
    for (const Pupil& each : std::as_const(m_pupils)) {
        const Sign sign = m_director->signOf(each);
        here += sign == Sign::Away ? 0 : 1;
        needy += sign >= Sign::Stuck ? 1 : 0;
    }
    m_tiles.assign(m_entries);
    QStringList parts{LiveWords::tr("Here: %1 of %2").arg(here).arg(m_pupils.size())};
    // Among very few, a count would be a name.
    if (needy > 0 && (m_telling || here - needy >= 4))
        parts << LiveWords::tr("Could use help: %1").arg(needy);
    if (const int empty = m_director->emptySeats(); empty > 0)
        parts << LiveWords::tr("Free devices: %1").arg(empty);
    const QString summary = parts.join(u"  ·  "_s);
    m_count = static_cast<int>(m_pupils.size());
    if (std::exchange(m_summary, summary) != summary)
        emit changed();
}

void LiveModel::setTelling(bool telling) {
    m_telling = telling;
    if (!telling)
        watch();
    show({});
}

void LiveModel::setHolding(bool holding) {
    if (m_director)
        m_director->hold(holding);
}

void LiveModel::watch(const QString& pupil) {
    m_watched = pupil;
    emit answersChanged();
}

QString LiveModel::watchedName() const {
    return m_classroom.school().pupil(m_watched).shortName;
}

QList<Card> LiveModel::answers() const {
    QList<Card> cards;
    if (const Report* report =
            m_director && !m_watched.isEmpty() ? m_director->reportOf(m_watched) : nullptr) {
        for (const Attempt& attempt : std::views::reverse(report->recent))
            cards << answerCard(attempt, cards.size());
    }
    return cards;
}

QString LiveModel::lesson() const {
    const auto set = lessonOf(m_classroom.lesson(), m_games);
    const Lesson* found = std::get_if<Lesson>(&set);
    return found ? gameCalled(found->game, m_games)->name() : QString();
}

void LiveModel::sendLesson(const QStringList& pupils) {
    const auto set = lessonOf(m_classroom.lesson(), m_games);
    const Lesson* found = std::get_if<Lesson>(&set);
    if (!m_director || !found)
        return;
    // The teacher may have added to the lesson's equations since it was set.
    const Lesson lesson = asHeldHere(*found, *gameCalled(found->game, m_games), *m_context.records.school,
                                     m_classroom.playing())
                              .value_or(*found);
    m_director->sendLesson(codeOf(lesson, m_games), pupils);
    m_director->hold(false);
}

QList<Card> LiveModel::classGames() const {
    QList<Card> cards;
    for (const GameDescriptor& game : m_games) {
        for (const ClassGame& each : game.classGames)
            cards << Card{each.id, each.name(), each.picture};
    }
    return cards;
}

void LiveModel::startGame(const QString& id) {
    const auto set = lessonOf(m_classroom.lesson(), m_games);
    const Lesson* lesson = std::get_if<Lesson>(&set);
    startGameOn(id, lesson && id.startsWith(lesson->game + u'/') ? lesson->choices : LessonChoices());
}

void LiveModel::startGameOn(const QString& id, const LessonChoices& choices) {
    const ClassGame* chosen = classGameCalled(id, m_games);
    if (!chosen || m_game || !m_director)
        return;
    GameContext context = m_context;
    context.schoolClass = m_classroom.playing();
    context.classmates = m_pupils;
    context.records = m_awaited =
        GameRecords::of(m_classroom.school().records(), theGuest(), context.schoolClass, m_pupils);
    if (!context.records.schoolClass->isReady()) {
        context.records.schoolClass->whenReady(this, [this, id, choices] { startGameOn(id, choices); });
        return;
    }
    context.random = m_context.random.fork();
    m_game = chosen->board(context, choices).release();
    m_game->setParent(this);
    m_gameView = chosen->boardView;
    m_director->hold(false);
    m_director->play(id, m_game);
    emit gameChanged();
}

void LiveModel::endGame() {
    BoardGame* ending = std::exchange(m_game, nullptr);
    if (!ending)
        return;
    if (m_director)
        m_director->play({}, nullptr);
    ending->setHeld(true);
    m_gameView.clear();
    emit gameChanged();
    // After its view, which is deleted the same way.
    ending->deleteLater();
}

} // namespace numberyard::room
