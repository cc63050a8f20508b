#include "room/director.h"

#include "base/tokens.h"

namespace numberyard::room {
namespace {

constexpr Millis pulseTime = 1000;
// After a lesson's length, a child who signs in is here for something else.
constexpr Millis lessonTime = 45 * 60000;

} // namespace

Director::Director(sync::LiveLine& line, Classroom& classroom, Ticker& ticker)
    : m_line(line), m_classroom(classroom), m_ticker(ticker),
      m_heldElsewhere(ticker, [this] { emit changed({}); }), m_pulse(ticker, [this] { pulse(); }) {
    connect(&line, &sync::LiveLine::heard, this, &Director::hear);
    const auto followLine = [this] {
        if (std::exchange(m_wasUp, m_line.isUp()) == m_line.isUp())
            return;
        for (const QString& device : m_seen.keys())
            forget(device);
        // The devices have let go, and must not be seized again minutes later.
        m_holding = false;
        if (m_wasUp)
            say(bodyOf(Roll{}));
        emit changed({});
    };
    connect(&line, &sync::LiveLine::changed, this, followLine);
    connect(&classroom, &Classroom::changed, this, [this] { say(bodyOf(Roll{})); });
    followLine();
    m_pulse.start(pulseTime);
}

Director::~Director() {
    blockSignals(true);
    play({}, nullptr);
    if (m_holding)
        hold(false);
}

const Report* Director::reportOf(const QString& pupil) const {
    const auto seen = m_seen.constFind(m_devices.value(pupil));
    return seen == m_seen.cend() ? nullptr : &seen->report;
}

Sign Director::signOf(const Pupil& pupil) const {
    const auto seen = m_seen.constFind(m_devices.value(pupil.id));
    if (seen == m_seen.cend())
        return Sign::Away;
    // Nobody is idle who has been told to look up, or is waiting for the board.
    const qint64 quiet =
        isHolding() || !seen->report.match.isEmpty() ? 0 : seen->report.quiet + m_ticker.now() - seen->at;
    return room::signOf(seen->report, static_cast<Millis>(std::min<qint64>(quiet, lessonTime)),
                        pupil.supports.noClocks || pupil.supports.oneSwitch);
}

int Director::emptySeats() const {
    return static_cast<int>(
        std::ranges::count_if(m_seen, [](const Seen& each) { return each.report.pupil.isEmpty(); }));
}

bool Director::isOfClass(const QString& pupil) const {
    const Pupil found = m_classroom.school().pupil(pupil);
    return !found.id.isEmpty() && found.classId == m_classroom.playing().id;
}

QStringList Director::devicesOf(const QString& pupil) const {
    QStringList devices;
    for (auto each = m_seen.cbegin(); each != m_seen.cend() && !pupil.isEmpty(); ++each) {
        if (each->report.pupil == pupil)
            devices << each.key();
    }
    std::ranges::sort(devices, {}, [this](const QString& device) {
        const auto seen = m_seen.constFind(device);
        return seen->report.quiet - seen->at;
    });
    return devices;
}

void Director::say(const QJsonObject& body, const QStringList& to) {
    // On a school's server, a word for no class would reach every room.
    const QString classId = m_line.isOneRoom() ? QString() : m_classroom.playing().id;
    if (m_line.isOneRoom() || !classId.isEmpty())
        m_line.say({body, classId, to});
}

void Director::hear(const sync::Live& word) {
    if (word.body.isEmpty()) {
        if (m_seen.value(word.from).report.stage == Stage::Playing) {
            m_dropouts << word.from;
            emit dropoutsChanged();
        }
        forget(word.from);
    } else if (const auto report = wordIn<Report>(word.body)) {
        if (m_dropouts.remove(word.from))
            emit dropoutsChanged();
        // On a server, the other classes' devices are in other rooms.
        m_line.isOneRoom() || m_classroom.playing().ids.contains(word.classId)
            ? hearReport(word.from, *report)
            : forget(word.from);
    } else if (const auto held = wordIn<Hold>(word.body); held && word.role == sync::Role::Teacher) {
        if (!m_line.isOneRoom() && !m_classroom.playing().ids.contains(word.classId))
            return;
        m_holding = m_holding && held->on;
        held->on ? m_heldElsewhere.start(Hold::lease) : m_heldElsewhere.stop();
        if (m_game)
            m_game->setHeld(isHolding());
        emit changed({});
    }
}

void Director::hearReport(const QString& device, Report report) {
    report.pupil = m_classroom.school().pupil(report.pupil).id;
    if (report.recent.size() > Report::mostRecent)
        report.recent.resize(Report::mostRecent);
    const QString pupil = report.pupil;
    const bool arrived = !m_seen.contains(device) || m_seen[device].report.pupil != pupil;
    if (arrived)
        forget(device);
    m_seen[device] = {report, m_ticker.now()};
    if (!pupil.isEmpty())
        m_devices[pupil] = device;
    if (!pupil.isEmpty() && report.lesson == m_lesson.serial)
        m_haveLesson << pupil;
    if (m_game && isOfClass(pupil) && m_game->admits(pupil, device, devicesOf(pupil)))
        m_game->hear(pupil, report.match == m_play.match ? report.play : QJsonObject());
    if (arrived) {
        if (m_holding)
            say(bodyOf(Hold{true}), {device});
        sendLessonTo({device});
        sendParts({device});
    }
    if (!pupil.isEmpty() || arrived)
        emit changed(pupil);
}

void Director::forget(const QString& device) {
    if (!m_seen.contains(device))
        return;
    const QString pupil = m_seen.take(device).report.pupil;
    if (const QStringList others = devicesOf(pupil); !others.isEmpty()) {
        m_devices[pupil] = others.first();
    } else if (m_devices.remove(pupil)) {
        if (m_game)
            m_game->miss(pupil);
    }
    emit changed(pupil);
}

void Director::hold(bool on) {
    m_holding = on;
    m_heldElsewhere.stop();
    // They have not been idle meanwhile.
    for (Seen& seen : m_seen) {
        seen.report.quiet = 0;
        seen.at = m_ticker.now();
    }
    say(bodyOf(Hold{on}));
    if (m_game)
        m_game->setHeld(on);
    emit changed({});
}

void Director::sendLesson(const QString& code, const QStringList& pupils) {
    m_lesson = {randomToken(), m_classroom.playing().id, code};
    m_lessonEnds = m_ticker.now() + lessonTime;
    m_group = pupils;
    m_haveLesson.clear();
    sendLessonTo(m_seen.keys());
}

void Director::sendLessonTo(const QStringList& devices) {
    if (m_ticker.now() >= m_lessonEnds || m_lesson.classId != m_classroom.playing().id)
        return;
    QStringList lacking = devices;
    lacking.removeIf([this](const QString& device) {
        const Report& report = m_seen[device].report;
        // Where nobody has signed in, it brings up the class's pictures.
        const bool meant = m_group.isEmpty() ? report.pupil.isEmpty() || isOfClass(report.pupil)
                                             : m_group.contains(report.pupil);
        return !meant || report.lesson == m_lesson.serial || m_haveLesson.contains(report.pupil);
    });
    if (!lacking.isEmpty())
        say(bodyOf(m_lesson), lacking);
}

void Director::play(const QString& id, BoardGame* game) {
    if (const BoardGame* before = std::exchange(m_game, game)) {
        before->disconnect(this);
        say(bodyOf(Play{m_play.match}));
    }
    if (!game)
        return;
    m_lessonEnds = 0;
    m_play = {randomToken(), m_classroom.playing().id, id};
    game->setHeld(isHolding());
    for (const QString& pupil : m_devices.keys()) {
        if (isOfClass(pupil))
            game->hear(pupil, {});
    }
    connect(game, &BoardGame::partsChanged, this, [this](const QStringList& pupils) {
        QStringList devices = m_seen.keys();
        devices.removeIf([&](const QString& device) {
            return !pupils.isEmpty() && !pupils.contains(m_seen.value(device).report.pupil);
        });
        sendParts(devices);
    });
    sendParts(m_seen.keys());
}

void Director::sendParts(const QStringList& devices) {
    if (!m_game)
        return;
    // Most games tell everyone the same, which is then one word.
    QList<std::pair<QJsonObject, QStringList>> words;
    for (const QString& device : devices) {
        const QString pupil = m_seen.value(device).report.pupil;
        if (!pupil.isEmpty() && !isOfClass(pupil))
            continue;
        const bool plays = !pupil.isEmpty() && m_game->admits(pupil, device, devicesOf(pupil));
        const QJsonObject part = plays ? m_game->partFor(pupil) : QJsonObject();
        auto same = std::ranges::find(words, part, &std::pair<QJsonObject, QStringList>::first);
        (same == words.end() ? words.emplaceBack(part, QStringList()) : *same).second << device;
    }
    for (const auto& [part, to] : std::as_const(words))
        say(bodyOf(Play{m_play.match, m_play.classId, m_play.game, part}), to);
}

void Director::pulse() {
    m_pulse.start(pulseTime);
    if (m_holding)
        say(bodyOf(Hold{true}));
    sendLessonTo(m_seen.keys());
    sendParts(m_seen.keys());
    if (m_game)
        m_game->setHeld(isHolding());
    // Time alone makes a pupil idle.
    if (!m_devices.isEmpty())
        emit changed({});
}

} // namespace numberyard::room
