#include "simulation/trolley.h"

#include "records/device_folder.h"
#include "records/feed.h"

#include <QFile>

namespace numberyard::simulation {
namespace {

constexpr Time oneMinute = 60 * oneSecond;
constexpr Time oneHour = 60 * oneMinute;

} // namespace

Trolley::Trolley(int count, bool stoppedClocks, Random& random, Model& model)
    : m_stoppedClocks(stoppedClocks), m_random(random), m_model(model), m_drifting(random.chance(0.25)) {
    m_model.worstError = 2 * oneMinute;
    for (int number = 0; number < count; ++number)
        open(m_devices.emplace_back(m_folder.filePath(QString::number(number)), skew()));
}

Time Trolley::skew() {
    return m_random.between(-120, 120) * oneSecond;
}

void Trolley::open(Device& device) {
    const Clock clock = [this, &device] { return m_stoppedClocks ? firstMorning : m_now + device.error; };
    device.tablet =
        std::make_unique<test::Tablet>(test::Tablet::Setup{.folder = device.folder, .clock = clock});
    device.tablet->records.keepUp();
    device.tablet->settle();
}

void Trolley::passTime(Time most) {
    // A third of the time it is within the same lesson, where clocks that are a little out matter.
    m_now += m_random.between(1, m_random.chance(0.33) ? 10 : static_cast<int>(most / oneMinute)) * oneMinute;
    while (m_now % oneDay < 8 * oneHour || m_now % oneDay > 16 * oneHour)
        m_now += oneHour;
}

Trolley::Device& Trolley::any() {
    // The first is the board, which is far busier than the rest.
    return m_devices[m_random.chance(0.3) ? 0 : m_random.between(0, static_cast<int>(m_devices.size()) - 1)];
}

QHash<qint64, qint64> Trolley::heldBy(Device& device) {
    QHash<qint64, qint64> held;
    device.tablet->inspect([&](const Journal& journal) {
        for (const Run& run : journal.runs())
            held[run.id] = run.highest;
    });
    return held;
}

qsizetype Trolley::note(Device& device) {
    Stamp last;
    device.tablet->inspect([&](const Journal& journal) {
        last = journal.events("1 ORDER BY position DESC LIMIT 1", {}).value(0).stamp;
    });
    m_model.moments << Moment{m_now, last, heldBy(device), device.isWild()};
    return m_model.moments.size() - 1;
}

void Trolley::noteSightings(Device& device) {
    if (device.isWild())
        return;
    const Moment here{m_now, {}, heldBy(device)};
    for (Moment& moment : m_model.moments) {
        if (moment.wild && moment.seen == 0 && here.knows(moment.stamp))
            moment.seen = m_now;
    }
}

void Trolley::exchange() {
    Device& one = any();
    Device& other = any();
    if (&one == &other)
        return;
    if (m_random.chance(0.5))
        one.tablet->takeFrom(*other.tablet, m_random.between(1, 40), m_random.between(1, 3));
    else
        one.tablet->takeFrom(*other.tablet);
    noteSightings(one);
}

// The file may be months old, and may or may not be where an erasure can reach it.
void Trolley::carryAFile() {
    if (m_files.isEmpty() || m_random.chance(0.5)) {
        m_files << any().tablet->backUp(m_folder.filePath(QString::number(m_files.size()) + ".numberyard"));
        if (m_random.chance(0.5) && QFile::rename(m_files.last(), m_files.last() + ".moved"))
            m_files.last() += ".moved";
    }
    Device& device = any();
    if (device.tablet->merge({m_files[m_random.between(0, static_cast<int>(m_files.size()) - 1)]}).fault !=
        Transfer::Fault::None)
        throw std::runtime_error("a backup was refused");
    noteSightings(device);
}

void Trolley::upsetAClock() {
    Device& device = any();
    if (std::abs(device.error) > oneHour) {
        device.error = skew();
    } else if (m_drifting && m_random.chance(0.6)) {
        device.error = m_random.between(-72, 72) * oneHour;
        m_model.worstError = std::max(m_model.worstError, std::abs(device.error));
    } else {
        device.error = m_random.chance(0.5) ? -16 * oneYear : 14 * oneYear;
    }
}

void Trolley::crash(Device& device) {
    device.tablet->records.dropUnwritten();
    device.tablet.reset();
    open(device);
}

void Trolley::damage() {
    Device& device = any();
    device.tablet.reset();
    QFile file(DeviceFolder::allIn(device.folder).first().records());
    if (!file.open(QIODevice::ReadWrite) ||
        !file.seek(m_random.between(100, static_cast<int>(file.size()) - 1)))
        throw std::runtime_error("cannot damage the records");
    // Not the header's version, where a change rightly reads as a newer format.
    m_random.chance(0.5) ? file.resize(file.pos() / 2) : file.write(QByteArray(9000, 'x')) > 0;
    file.close();
    open(device);
}

// With nothing to tell it from the original, so that both go on from one sequence number.
void Trolley::clone() {
    const Device& original = any();
    Device& copy = m_devices.emplace_back(m_folder.filePath(QString::number(m_devices.size())), skew());
    test::copyFolder(original.folder, copy.folder);
    open(copy);
}

bool Trolley::exchangeEverything() {
    for (Device& device : m_devices)
        device.error = skew();
    const auto vectorOfDevice = [](const Device& device) {
        SequenceVector vector;
        device.tablet->inspect([&](const Journal& journal) { vector = vectorOf(journal); });
        return vector;
    };
    test::Tablet& board = *m_devices.front().tablet;
    for (int round = 0; round < 6; ++round) {
        for (std::size_t place = 1; place < m_devices.size(); ++place)
            board.takeFrom(*m_devices[place].tablet);
        for (std::size_t place = 1; place < m_devices.size(); ++place)
            m_devices[place].tablet->takeFrom(board);
        const SequenceVector wanted = vectorOfDevice(m_devices.front());
        if (std::ranges::all_of(m_devices,
                                [&](const Device& each) { return vectorOfDevice(each) == wanted; })) {
            noteSightings(m_devices.front());
            return true;
        }
    }
    return false;
}

} // namespace numberyard::simulation
