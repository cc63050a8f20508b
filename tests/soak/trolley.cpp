#include "soak/trolley.h"

#include "base/tokens.h"

namespace numberyard::test {

Trolley::Trolley(AppFixture& board, std::uint64_t seed) : m_board(board), m_random(seed, 2) {
    m_listener.listen("numberyard-soak-" + randomToken());
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.start(QCoreApplication::applicationFilePath(),
                    {Tablets::option, QString::number(seed), m_listener.fullServerName()});
    NUMBERYARD_UNTIL(m_listener.hasPendingConnections());
    m_tablets = m_listener.nextPendingConnection();
    QObject::connect(m_tablets, &QLocalSocket::readyRead, m_tablets, [this] { hear(); });
}

void Trolley::act() {
    const int tablet = m_random.between(0, Tablets::count - 1);
    const int roll = m_random.between(0, 999);
    if (roll < 100)
        order(QString("answer %1").arg(tablet));
    else if (roll < 125 && !m_present.at(tablet))
        arrive("arrive", tablet);
    else if (roll >= 125 && roll < 135 && std::exchange(m_present.at(tablet), false))
        order(QString("leave %1").arg(tablet));
    else if (roll == 999)
        teach();
    // Most pupils are erased sooner or later, so the end would be too late to look.
    else if (roll >= 990)
        takeStock();
    QCoreApplication::processEvents();
}

void Trolley::restart() {
    order("restart");
    awaitDone();
    m_present = {};
    m_invitation.reset();
}

void Trolley::order(const QString& line) {
    m_tablets->write(line.toUtf8() + '\n');
}

void Trolley::awaitDone() {
    NUMBERYARD_AWAIT(m_board, std::exchange(m_done, false));
}

void Trolley::hear() {
    while (m_tablets->canReadLine()) {
        const QStringList words = QString::fromUtf8(m_tablets->readLine()).trimmed().split(' ');
        const int tablet = words.value(1).toInt();
        if (words[0] == "gave") {
            m_answers.push_back({*m_pupils.insert(words[2]), tablet});
        } else if (words[0] == "removed") {
            for (Answer& answer : m_answers)
                answer.forfeited = answer.forfeited || answer.tablet == tablet;
        } else {
            m_done = true;
        }
    }
}

void Trolley::arrive(const QString& verb, int tablet) {
    room::RoomModel& room = *m_board.application().shell().room();
    if (!room.hub()) {
        room.open();
        NUMBERYARD_AWAIT(m_board, room.hub());
    }
    if (!m_invitation || m_invitation->address.text() != room.address().text()) {
        sync::withKeyring(
            m_board.records(), &room,
            [address = room.address()](sync::Keyring& keyring) {
                return sync::invite(keyring, {}, address, systemClock(), systemClock() + oneDay);
            },
            [this](const sync::Keyed<sync::Invitation>& made) { m_invitation = made.value; });
        m_board.settle();
    }
    order(QString("%1 %2 %3")
              .arg(verb, QString::number(tablet), m_invitation.value_or(sync::Invitation{}).text()));
    m_present.at(tablet) = true;
    ++m_arrivals;
}

// Chance alone would seldom open the live view, or a class game in it.
void Trolley::teach() {
    ShellModel& shell = m_board.application().shell();
    if (!shell.room()->hub() || shell.game())
        return;
    shell.closePicker();
    shell.room()->showLive();
    if (room::LiveModel* live = shell.room()->live();
        live && !live->classGames().isEmpty() && m_random.chance(0.5)) {
        const QList<Card> games = live->classGames();
        live->startGame(m_random.anyOf(std::vector(games.begin(), games.end())).key);
    }
    m_board.advance(stepMs);
}

std::vector<int> Trolley::takeStock() {
    // As one text: a string for each answer would leave the heap in holes, which count as the board's memory.
    const QString places =
        m_board
            .recorded("SELECT group_concat(substr(given, 5)) FROM (SELECT json_extract(CAST(body AS TEXT), "
                      "'$.given') AS given FROM events WHERE type = 'answer') WHERE given GLOB 'soak*'")
            .value(0);
    m_tablets->waitForReadyRead(0);
    std::vector<int> copies(m_answers.size());
    for (const QStringView text : places.tokenize(u',', Qt::SkipEmptyParts)) {
        Answer& answer = m_answers.at(text.toInt());
        answer.copies = std::max(answer.copies, ++copies[text.toInt()]);
    }
    return copies;
}

Trolley::Count Trolley::collect() {
    for (int tablet = 0; tablet < Tablets::count; ++tablet) {
        m_invitation.reset();
        arrive("collect", tablet);
        awaitDone();
    }
    const std::vector<int> copies = takeStock();
    m_tablets->disconnectFromServer();
    if (!m_process.waitForFinished() || m_process.exitStatus() != QProcess::NormalExit ||
        m_process.exitCode() != 0)
        throw std::runtime_error("the tablets did not end well");
    Count count{static_cast<int>(m_answers.size()), m_arrivals};
    for (std::size_t place = 0; const Answer& answer : m_answers) {
        const bool excused =
            (answer.forfeited && answer.copies == 0) || m_board.school().pupil(answer.pupil).id.isEmpty();
        count.lost += copies[place++] == 0 && !excused ? 1 : 0;
        count.erased += answer.copies == 0 && excused ? 1 : 0;
        count.doubled += answer.copies > 1 ? 1 : 0;
    }
    return count;
}

} // namespace numberyard::test
