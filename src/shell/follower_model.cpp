#include "shell/follower_model.h"

#include "shell/shell_model.h"

namespace numberyard {
namespace {

// A child who is moving beads or mirrors gives no answer for a while, and is not idle.
constexpr Millis signOfLifeTime = 10000;

room::Stage stageOf(const GameModel* game) {
    if (!game)
        return room::Stage::Home;
    if (game->stage() == GameModel::Stage::Playing)
        return game->paused() ? room::Stage::Paused : room::Stage::Playing;
    return game->stage() == GameModel::Stage::Results ? room::Stage::Finished : room::Stage::SettingUp;
}

} // namespace

FollowerModel::FollowerModel(ShellModel& shell, Ticker& ticker)
    : m_shell(shell), m_ticker(ticker), m_usedAt(ticker.now()), m_holdLease(ticker, [this] { hold(false); }),
      m_playLease(ticker, [this] { leaveSeat(); }) {
    connect(shell.room(), &room::RoomModel::partChanged, this, &FollowerModel::followRoom);
    connect(shell.room(), &room::RoomModel::changed, this, &FollowerModel::followRoom);
    connect(shell.signIn(), &SignInModel::pupilChanged, this, &FollowerModel::followPupil);
    connect(&shell, &ShellModel::screenChanged, this, &FollowerModel::followGame);
    connect(&shell.classroom(), &Classroom::changed, this, &FollowerModel::reportSoon);
    connect(shell.kiosk(), &KioskModel::used, this, [this] {
        m_usedAt = m_ticker.now();
        if (m_usedAt - m_reportedAt >= signOfLifeTime)
            reportSoon();
    });
    connect(&shell.classroom().school().records(), &Records::answered, this,
            [this](const QString& subject, const Attempt& attempt) {
                if (!m_shell.signIn()->pupil().ids.contains(subject))
                    return;
                ++m_report.answers;
                m_report.right += attempt.right ? 1 : 0;
                m_report.recent.push_back(attempt);
                if (m_report.recent.size() > room::Report::mostRecent)
                    m_report.recent.erase(m_report.recent.begin());
                reportSoon();
            });
}

void FollowerModel::followRoom() {
    const room::RoomModel& room = *m_shell.room();
    sync::LiveLine* line = room.part() == room::RoomModel::Part::PupilsDevice ? room.line() : nullptr;
    if (line != m_line) {
        if (m_line)
            m_line->disconnect(this);
        m_line = line;
        if (line)
            connect(line, &sync::LiveLine::heard, this, &FollowerModel::hear);
        leaveSeat();
    }
    const bool up = line && line->isUp();
    if (std::exchange(m_wasUp, up) == up)
        return;
    up ? reportSoon() : hold(false);
    // A game that is still on says so within a second. A board that has restarted has none.
    if (m_seat)
        m_playLease.start(up ? room::Hold::lease : room::Play::lease);
}

void FollowerModel::followPupil() {
    const SignInModel& signIn = *m_shell.signIn();
    const QString pupil = signIn.isGuest() ? QString() : signIn.pupil().id;
    if (std::exchange(m_pupil, pupil) == pupil)
        return;
    m_report = {};
    m_usedAt = m_ticker.now();
    leaveSeat();
    reportSoon();
}

void FollowerModel::followGame() {
    // A lesson may open while the class is held.
    if (m_held && stageOf(m_shell.game()) == room::Stage::Playing) {
        m_pausedIt = true;
        m_shell.game()->pause();
    }
    reportSoon();
}

void FollowerModel::hear(const sync::Live& word) {
    // On a server, a teacher's word reaches every device that may have her class, wherever it is.
    const bool ours = m_line->isOneRoom() || m_shell.classroom().playing().ids.contains(word.classId);
    if (word.role != sync::Role::Teacher || !ours)
        return;
    if (room::wordIn<room::Roll>(word.body)) {
        // It may have restarted behind a server, to which the link never dropped.
        if (m_seat && word.from == m_playedFrom)
            m_playLease.start(room::Hold::lease);
        reportSoon();
    } else if (const auto held = room::wordIn<room::Hold>(word.body)) {
        hold(held->on);
    } else if (const auto lesson = room::wordIn<room::SentLesson>(word.body)) {
        takeLesson(*lesson);
    } else if (const auto match = room::wordIn<room::Play>(word.body)) {
        m_playedFrom = word.from;
        play(*match);
    }
}

void FollowerModel::hold(bool held) {
    held ? m_holdLease.start(room::Hold::lease) : m_holdLease.stop();
    if (std::exchange(m_held, held) == held)
        return;
    m_usedAt = m_ticker.now();
    if (m_seat)
        m_seat->setHeld(held);
    if (held)
        followGame();
    else if (std::exchange(m_pausedIt, false) && m_shell.game() && !m_shell.game()->isLessonWaiting())
        m_shell.game()->resume();
    emit heldChanged();
}

void FollowerModel::callFor(const QString& classId) {
    m_shell.goHome();
    if (!m_shell.classroom().school().classWithId(classId).id.isEmpty())
        m_shell.classroom().choose(classId);
    m_shell.signIn()->pick();
}

void FollowerModel::takeLesson(const room::SentLesson& lesson) {
    // What the lesson names may still be on its way. The teacher's device sends it again until it is taken.
    if (m_shell.teacher() || lesson.serial == m_report.lesson ||
        !m_shell.next()->obstacleTo(lesson.code).isEmpty())
        return;
    leaveSeat();
    if (m_pupil.isEmpty()) {
        callFor(lesson.classId);
    } else {
        m_shell.goHome();
        m_shell.next()->enter(lesson.code);
    }
    m_report.lesson = lesson.serial;
    reportSoon();
}

void FollowerModel::play(const room::Play& play) {
    if (play.match != m_play.match || play.game.isEmpty())
        leaveSeat();
    const ClassGame* game = classGameCalled(play.game, m_shell.games());
    if (!game || m_shell.teacher())
        return;
    if (m_pupil.isEmpty()) {
        // Only once, so that a guest may go on alone.
        if (std::exchange(m_calledFor, play.match) != play.match)
            callFor(play.classId);
        return;
    }
    // It was meant for the device before the pupil signed in.
    if (play.part.isEmpty())
        return;
    m_playLease.start(room::Play::lease);
    m_play = play;
    if (!m_seat) {
        m_shell.goHome();
        m_seat = game->seat(m_shell.withChance(m_shell.contextOfPupil())).release();
        m_seat->setParent(this);
        m_seat->setHeld(m_held);
        m_seatView = game->seatView;
        connect(m_seat, &SeatGame::reportChanged, this, &FollowerModel::reportSoon);
        m_seat->follow(play.part);
        emit seatChanged();
        reportSoon();
        return;
    }
    m_seat->follow(play.part);
}

void FollowerModel::leaveSeat() {
    m_playLease.stop();
    m_play = {};
    SeatGame* leaving = std::exchange(m_seat, nullptr);
    if (!leaving)
        return;
    leaving->disconnect(this);
    leaving->setHeld(true);
    m_seatView.clear();
    emit seatChanged();
    // After its view, which is deleted the same way.
    leaving->deleteLater();
    reportSoon();
}

// Once for all that one touch sets off.
void FollowerModel::reportSoon() {
    if (m_line && !std::exchange(m_reportDue, true))
        QMetaObject::invokeMethod(this, &FollowerModel::report, Qt::QueuedConnection);
}

void FollowerModel::report() {
    m_reportDue = false;
    if (!m_line)
        return;
    m_reportedAt = m_ticker.now();
    m_report.pupil = m_pupil;
    const QString own = m_shell.game() ? m_shell.game()->id() : QString();
    m_report.game = m_seat ? m_play.game : own;
    m_report.stage = m_seat ? room::Stage::Playing : stageOf(m_shell.game());
    m_report.quiet =
        static_cast<Millis>(std::min<qint64>(m_reportedAt - m_usedAt, qint64{60} * room::Play::lease));
    m_report.match = m_seat ? m_play.match : QString();
    m_report.play = m_seat ? m_seat->report() : QJsonObject();
    m_line->say({.body = room::bodyOf(m_report),
                 .classId = m_shell.classroom().playing().id,
                 .busy = m_report.stage == room::Stage::Playing});
}

} // namespace numberyard
