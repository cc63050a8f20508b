#include "shell/shell_model.h"

#include "platform/audio/audio.h"
#include "ui/languages/languages.h"

using namespace Qt::StringLiterals;

namespace numberyard {

ShellModel::ShellModel(std::vector<GameDescriptor> games, TeacherMaker makeTeacher, Records& records,
                       GameContext context, Preferences& preferences, const Policy& policy)
    : m_games(std::move(games)), m_makeTeacher(std::move(makeTeacher)), m_records(records),
      m_context(std::move(context)), m_preferences(preferences), m_policy(policy),
      m_pin(records, m_context.executor, m_context.ticker, policy), m_kiosk(m_pin, policy) {
    connect(&records, &Records::statusChanged, this, &ShellModel::noticeChanged);
    connect(&preferences, &Preferences::changed, this, &ShellModel::supportsChanged);
    connect(this, &ShellModel::supportsChanged, this, [this] {
        if (m_game)
            m_game->setSupports(supports(), m_signIn.classmates());
    });
    connect(&m_password, &PasswordModel::openChanged, this, &ShellModel::supportsChanged);
    connect(&m_password, &PasswordModel::openChanged, this, &ShellModel::screenChanged);
    connect(this, &ShellModel::gameChanged, this, &ShellModel::screenChanged);
    connect(this, &ShellModel::teacherChanged, this, &ShellModel::screenChanged);
    for (const auto changed :
         {&ShellModel::screenChanged, &ShellModel::supportsChanged, &ShellModel::cardsChanged})
        connect(this, changed, this, &ShellModel::unprepare);
    connect(&m_signIn, &SignInModel::pickerChanged, this, &ShellModel::screenChanged);
    connect(&m_signIn, &SignInModel::settledChanged, this, &ShellModel::screenChanged);
    connect(&m_signIn, &SignInModel::pupilChanged, this, &ShellModel::refreshHome);
    // In a kiosk, what a pupil chooses in Settings leaves with them.
    m_preferences.setPassing(m_kiosk.isOn());
    connect(&m_signIn, &SignInModel::pupilChanged, this, [this] {
        if (std::exchange(m_pupilIsIn, !m_signIn.isGuest()) && m_signIn.isGuest())
            m_preferences.dropPassing();
    });
    connect(this, &ShellModel::teacherChanged, this, &ShellModel::noticeChanged);
    connect(&m_signIn, &SignInModel::recordsChanged, this, &ShellModel::refreshHome);
    connect(&m_signIn, &SignInModel::pupilGone, this, &ShellModel::goHome);
    connect(&m_classroom.school(), &School::changed, this, [this] {
        closeIfAPlayerHasGone();
        refreshHome();
        emit teacherOfferedChanged();
    });
    connect(this, &ShellModel::teacherOfferedChanged, this, &ShellModel::noticeChanged);
    connect(&m_kiosk, &KioskModel::used, this, [this] {
        m_kioskWatch.noteUse();
        m_teacherWatch.noteUse();
    });
    connect(&m_kiosk, &KioskModel::lockedChanged, this, &ShellModel::watchForIdleness);
    connect(this, &ShellModel::teacherChanged, this, &ShellModel::watchForIdleness);
    connect(this, &ShellModel::teacherBusyChanged, this, &ShellModel::watchForIdleness);
    watchForIdleness();
    connect(&m_next, &NextModel::wanted, this, &ShellModel::begin);
    connect(&m_assignments, &AssignmentsModel::wanted, this,
            qOverload<const Lesson&, const Assigned&>(&ShellModel::open));
    connect(&m_assignments, &AssignmentsModel::changed, this, [this] {
        if (m_game)
            m_game->setAssignmentDone(m_assignments.inPlay().on);
    });
    connect(&m_map, &MapModel::wanted, this, [this](const Lesson& lesson) { open(lesson); });
    connect(&m_map, &MapModel::openChanged, this, &ShellModel::screenChanged);
    connect(&m_signIn, &SignInModel::signedIn, this, [this] {
        m_pickerDismissed = false;
        const Lesson awaited = std::exchange(m_awaited, {});
        if (awaited.game.isEmpty())
            return;
        if (m_awaitedIsNext && m_next.isAssignment())
            m_next.play();
        else
            open(m_awaitedIsNext ? m_next.lesson() : awaited);
    });
    connectRoom();
}

void ShellModel::connectRoom() {
    connect(&m_room, &room::RoomModel::screenChanged, this, [this] {
        if (m_room.live())
            closeTeacher();
        emit screenChanged();
    });
    connect(&m_follower, &FollowerModel::heldChanged, this, &ShellModel::screenChanged);
    connect(&m_follower, &FollowerModel::seatChanged, this, &ShellModel::screenChanged);
    connect(&m_follower, &FollowerModel::seatChanged, this, &ShellModel::refreshHome);
    connect(&m_room, &room::RoomModel::partChanged, this, [this] {
        if (m_room.part() == room::RoomModel::Part::PupilsDevice)
            m_pin.noteDeviceIsPupils();
        else if (m_room.part() == room::RoomModel::Part::TeachersDevice)
            m_pin.noteDeviceIsTeachers();
        emit teacherOfferedChanged();
    });
    connect(&m_pin, &PinModel::chosen, this, &ShellModel::teacherOfferedChanged);
    // A child may have come straight from another tablet.
    connect(&m_signIn, &SignInModel::pickerChanged, this, [this] {
        if (m_room.isConnected())
            m_room.prepareFor(m_signIn.classmates(), false);
    });
    connect(&m_signIn, &SignInModel::signedIn, this, [this] {
        if (!m_signIn.isGuest())
            m_room.prepareFor({m_signIn.pupil()}, true);
    });
}

// The teacher's models use the classroom, which as a member would go before a child does.
ShellModel::~ShellModel() {
    qDeleteAll(findChildren<QObject*>(Qt::FindDirectChildrenOnly));
}

Supports ShellModel::supports() const {
    Supports supports = m_signIn.isGuest() ? m_context.supports : m_signIn.pupil().supports;
    supports.calm = supports.calm || m_preferences.calm();
    // Nobody can scan against a clock.
    supports.noClocks = supports.noClocks || supports.oneSwitch;
    return supports;
}

// A pupil who needs a switch or a voice needs it for their password too.
Supports ShellModel::shownSupports() const {
    Supports shown = supports();
    if (m_password.isOpen()) {
        shown.oneSwitch |= m_password.pupil().supports.oneSwitch;
        shown.readAloud |= m_password.pupil().supports.readAloud;
    }
    return shown;
}

void ShellModel::refreshHome() {
    const SharedRecords& pupil = m_signIn.records();
    countRewards();
    if (pupil->isReady())
        m_map.show(pupil, m_classroom.chosen());
    m_assignments.follow(m_signIn.pupil(), pupil);
    m_next.refresh(pupil->isReady() ? pupil.get() : nullptr);
    emit cardsChanged();
    emit supportsChanged();
}

void ShellModel::countRewards() {
    const SharedRecords& pupil = m_signIn.records();
    if (!pupil->isReady())
        return;
    int points = pupil->mastery().factsEverMastered() + journeyOf(*pupil)->points();
    for (const GameDescriptor& game : m_games)
        points += game.solved(*pupil);
    m_railway.show(pupil, points);
    if (m_game)
        m_game->setLivery(livery());
}

Livery ShellModel::livery() const {
    return {m_signIn.isGuest() ? QString() : m_signIn.picture(), m_railway.outfit(), m_railway.carriages()};
}

bool ShellModel::needsDisplay() const {
    return m_kiosk.isOn() || m_room.live() || m_follower.seat() || m_follower.isHeld() ||
           (m_game && m_game->stage() == GameModel::Stage::Playing && !m_game->paused());
}

QStringList ShellModel::languages() {
    return Languages::available();
}

QString ShellModel::languageName(const QString& code) {
    return Languages::nativeName(code);
}

void ShellModel::setEffects(double effects) {
    if (std::exchange(m_effects, effects) != effects)
        emit effectsChanged();
}

void ShellModel::setMouseInUse(bool inUse) {
    if (std::exchange(m_mouseInUse, inUse) != inUse)
        emit mouseInUseChanged();
}

void ShellModel::retranslate() {
    emit m_signIn.pupilChanged();
    emit noticeChanged();
}

QList<GameCard> ShellModel::cards() const {
    QList<GameCard> cards;
    const SchoolClass schoolClass = m_classroom.chosen();
    // Two devices may each have hidden a part, and between them all.
    const bool seesAny =
        std::ranges::any_of(m_games, [&](const auto& game) { return schoolClass.sees(game.id); });
    for (const GameDescriptor& game : m_games) {
        if (seesAny && !schoolClass.sees(game.id))
            continue;
        const bool saved = m_signIn.records()->read(GameModel::saveKey(game.id)).exists();
        cards << GameCard{game.id,       game.name(), game.tagline(), game.picture,
                          game.youngest, game.oldest, saved};
    }
    return cards;
}

QUrl ShellModel::viewOf(const QString& id) const {
    const GameDescriptor* descriptor = gameCalled(id, m_games);
    return descriptor ? descriptor->view : QUrl();
}

void ShellModel::handOver() {
    goHome();
    m_signIn.pick();
}

void ShellModel::closePicker() {
    m_awaited = {};
    m_signIn.signIn();
    m_pickerDismissed = true;
}

void ShellModel::watchForIdleness() {
    // Locking signs a member of staff out, and their own laptop is in nobody's way.
    const int teachersMinutes = m_room.isVisiting() ? 30 : 3;
    m_kioskWatch.setMinutes(m_kiosk.isLocked() ? m_kiosk.idleMinutes() : 0);
    m_teacherWatch.setMinutes(m_teacher && !m_teacherBusy ? teachersMinutes : 0);
}

void ShellModel::standBy() {
    // The board goes untouched while the class works, and a class that is watching the board is not idle.
    if (room::LiveModel* live = m_room.live())
        live->setTelling(false);
    if (m_room.live() || m_follower.seat() || m_follower.isHeld())
        return;
    m_room.stopJoining();
    m_pin.cancel();
    m_awaited = {};
    m_preferences.dropPassing();
    m_map.setOpen(false);
    closeTeacher();
    goHome();
    m_signIn.hasClasses() ? m_signIn.pick() : m_signIn.signIn();
    emit stoodBy();
}

void ShellModel::back() {
    if (m_game && !m_game->back())
        goHome();
}

void ShellModel::play(const QString& sound) {
    m_context.audio.play(sound);
}

void ShellModel::interrupt() {
    if (m_game)
        m_game->pause();
}

} // namespace numberyard
