#include "soak/trolley.h"

namespace numberyard::test {

Trolley::Trolley(AppFixture& board, std::uint64_t seed) : m_board(board), m_random(seed, 2) {}

void Trolley::act() {
    Device& tablet = pickUp(m_random.between(0, static_cast<int>(m_tablets.size()) - 1));
    const int roll = m_random.between(0, 999);
    noteRemoval(tablet);
    if (roll < 100)
        answer(tablet);
    else if (roll < 125 && !tablet.member)
        arrive(tablet);
    else if (roll >= 125 && roll < 135)
        tablet.hangUp();
    else if (roll == 999)
        teach();
    // Most pupils are erased sooner or later, so the end would be too late to look.
    else if (roll >= 990)
        takeStock();
    QCoreApplication::processEvents();
}

Device& Trolley::pickUp(int place) {
    std::unique_ptr<Device>& tablet = m_tablets.at(place);
    if (!tablet) {
        tablet = std::make_unique<Device>(Tablet::Setup{m_folders.filePath(QString::number(place))});
        tablet->records.keepUp();
    }
    return *tablet;
}

void Trolley::switchOff() {
    for (std::unique_ptr<Device>& tablet : m_tablets) {
        if (tablet)
            noteRemoval(*tablet);
        tablet.reset();
    }
    m_invitation.reset();
}

void Trolley::arrive(Device& tablet) {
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
    tablet.call(m_invitation.value_or(sync::Invitation{}));
    ++m_arrivals;
}

// In the room or away from it.
void Trolley::answer(Device& tablet) {
    const QList<Pupil> pupils = tablet.pupils();
    if (pupils.isEmpty())
        return;
    const QString pupil = m_random.anyOf(std::vector(pupils.begin(), pupils.end())).id;
    const Attempt attempt{
        TopicId::BondsOfTen, "7+?=10", "soak" + std::to_string(m_answers.size()), false, false, 2000};
    tablet.of(pupil)->record("round", attempt);
    tablet.settle();
    m_answers << Answer{*m_texts.insert(tablet.folder), *m_texts.insert(pupil)};
    if (tablet.member && tablet.member->isUp())
        tablet.member->say(
            {room::bodyOf(room::Report{pupil, "race", room::Stage::Playing, 1, 0, {attempt}})});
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

void Trolley::noteRemoval(const Device& tablet) {
    if (!tablet.member || tablet.member->state() != sync::Member::State::Removed)
        return;
    for (Answer& answer : m_answers)
        answer.forfeited = answer.forfeited || answer.tabletsFolder == tablet.folder;
}

QList<int> Trolley::takeStock() {
    QList<int> copies(m_answers.size());
    // As one text: a string for each answer would leave the heap in holes, which count as the board's memory.
    const QString places =
        m_board
            .recorded("SELECT group_concat(substr(given, 5)) FROM (SELECT json_extract(CAST(body AS TEXT), "
                      "'$.given') AS given FROM events WHERE type = 'answer') WHERE given GLOB 'soak*'")
            .value(0);
    for (const QStringView text : places.tokenize(u',', Qt::SkipEmptyParts)) {
        const int place = text.toInt();
        m_answers[place].copies = std::max(m_answers[place].copies, ++copies[place]);
    }
    return copies;
}

Trolley::Count Trolley::collect() {
    for (int place = 0; place < std::ssize(m_tablets); ++place) {
        Device& tablet = pickUp(place);
        noteRemoval(tablet);
        m_invitation.reset();
        arrive(tablet);
        const sync::Member& member = *tablet.member;
        NUMBERYARD_AWAIT(m_board, member.state() == sync::Member::State::Removed ||
                                      (member.exchange() && member.exchange()->isSettled()));
        noteRemoval(tablet);
    }
    const QList<int> copies = takeStock();
    Count count{static_cast<int>(m_answers.size()), m_arrivals};
    for (qsizetype place = 0; const Answer& answer : std::as_const(m_answers)) {
        const bool excused =
            (answer.forfeited && answer.copies == 0) || m_board.school().pupil(answer.pupil).id.isEmpty();
        count.lost += copies[place++] == 0 && !excused ? 1 : 0;
        count.erased += answer.copies == 0 && excused ? 1 : 0;
        count.doubled += answer.copies > 1 ? 1 : 0;
    }
    return count;
}

} // namespace numberyard::test
