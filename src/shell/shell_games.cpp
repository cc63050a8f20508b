#include "platform/audio/audio.h"
#include "shell/shell_model.h"

#include <QTimer>

using namespace Qt::StringLiterals;

// Opening and closing the one game.
namespace numberyard {
namespace {

auto recordsOf(const GameContext& context) {
    return QList{context.records.own, context.records.school, context.records.schoolClass};
}

} // namespace

void ShellModel::launch(const QString& game) {
    begin(Lesson{game});
}

void ShellModel::open(const QString& id) {
    m_pickerDismissed ? begin(Lesson{id}) : open(Lesson{id});
}

// Or a whole class would do the lesson as the guest.
void ShellModel::begin(const Lesson& lesson) {
    if (!m_signIn.isGuest() || !m_signIn.hasClasses()) {
        open(lesson);
        return;
    }
    m_awaitedIsNext = lesson == m_next.lesson();
    m_signIn.pick();
    m_awaited = lesson;
}

GameContext ShellModel::contextOfPupil() {
    GameContext context = m_context;
    context.schoolClass = m_classroom.playing();
    context.classmates = m_classmates = m_signIn.classmates();
    context.records = m_gameRecords =
        GameRecords::of(m_records, m_signIn.pupil(), context.schoolClass, context.classmates);
    context.pupil = m_signIn.pupil().id;
    context.supports = supports();
    context.livery = livery();
    context.askPassword = std::bind_front(&PasswordModel::ask, &m_password);
    return context;
}

GameContext ShellModel::withChance(GameContext context) {
    context.random = m_context.random.fork();
    return context;
}

// What is read aloud must wait for the tap.
void ShellModel::prepare(const QString& id) {
    const GameDescriptor* descriptor = gameCalled(id, m_games);
    if (m_game || m_prepared || m_teacher || m_follower.seat() || !descriptor || readAloud())
        return;
    const GameContext context = contextOfPupil();
    if (!std::ranges::all_of(recordsOf(context), &SubjectRecords::isReady))
        return;
    m_prepared = make(*descriptor, context);
    emit loadedGameChanged();
}

void ShellModel::unprepare() {
    if (GameModel* unwanted = std::exchange(m_prepared, nullptr)) {
        m_gameView.clear();
        emit loadedGameChanged();
        unwanted->deleteLater();
    }
}

GameModel* ShellModel::make(const GameDescriptor& descriptor, const GameContext& context) {
    GameModel* game = descriptor.create(withChance(context)).release();
    game->setParent(this);
    game->open();
    m_gameView = descriptor.view;
    return game;
}

void ShellModel::open(const Lesson& lesson, const Assigned& assigned) {
    const QString id = lesson.game;
    const GameDescriptor* descriptor = gameCalled(id, m_games);
    if (m_game || m_teacher || m_follower.seat() || !descriptor)
        return;
    if (m_signIn.isPicking())
        closePicker();
    GameContext context = contextOfPupil();
    context.assigned = assigned;
    const auto needed = recordsOf(context);
    if (!std::ranges::all_of(needed, &SubjectRecords::isReady)) {
        whenReady(needed, this, [this, lesson, assigned, opening = ++m_opening] {
            if (opening == m_opening)
                open(lesson, assigned);
        });
        return;
    }
    if (m_gameView != descriptor->view || lesson != Lesson{id} || !assigned.id.isEmpty())
        unprepare();
    const bool prepared = m_prepared != nullptr;
    m_game = prepared ? std::exchange(m_prepared, nullptr) : make(*descriptor, context);
    m_assignments.setInPlay(assigned.id);
    m_game->offerLesson(lesson.choices);
    connect(m_game, &GameModel::screenChanged, this, [this] {
        if (m_game && m_game->stage() == GameModel::Stage::Results)
            countRewards();
        emit screenChanged();
    });
    connect(m_game, &GameModel::railwayWanted, this, [this] {
        goHome();
        m_map.setOpen(true);
    });
    if (!prepared)
        emit loadedGameChanged();
    emit gameChanged();
    // Waking the sound system can be slow, so the game's first picture goes first.
    QTimer::singleShot(100, m_game,
                       [this, id] { m_context.audio.prepare({u"common/sounds"_s, id + u"/sounds"_s}); });
}

// Or a team race would go on saving an erased pupil's answers.
void ShellModel::closeIfAPlayerHasGone() {
    if (m_game && std::ranges::any_of(m_classmates, [this](const Pupil& each) {
            return m_classroom.school().pupil(each.ids.last()).id.isEmpty();
        }))
        goHome();
}

void ShellModel::goHome() {
    ++m_opening;
    if (!m_game)
        return;
    m_game->pause();
    GameModel* closing = std::exchange(m_game, nullptr);
    m_gameView.clear();
    m_password.cancel();
    m_assignments.setInPlay({});
    refreshHome();
    emit loadedGameChanged();
    emit gameChanged();
    // After its view, which is deleted the same way.
    closing->deleteLater();
}

} // namespace numberyard
