#pragma once

#include "core/random.h"
#include "devices/tablet.h"
#include "simulation/model.h"

namespace numberyard::simulation {

// 1 September 2026, at nine.
inline constexpr Time firstMorning = (20697 * oneDay) + (oneDay * 9 / 24);

// A school's devices, and all that befalls them: wrong clocks, crashes, damage, clones, and exchanges that
// break off.
class Trolley {
public:
    struct Device {
        QString folder;
        // Of its clock.
        Time error = 0;
        std::unique_ptr<test::Tablet> tablet = {};

        [[nodiscard]] bool isWild() const { return std::abs(error) > oneYear; }
    };

    // With `stoppedClocks`, only the count of events orders anything, as in format 2.
    Trolley(int count, bool stoppedClocks, Random& random, Model& model);

    [[nodiscard]] Time now() const { return m_now; }
    // To a later hour of a school day.
    void passTime(Time most);
    Device& any();
    [[nodiscard]] const std::deque<Device>& devices() const { return m_devices; }

    // Writes down that the device has just done something, and gives its place among the moments.
    qsizetype note(Device& device);
    [[nodiscard]] static QHash<qint64, qint64> heldBy(Device& device);

    void exchange();
    void carryAFile();
    void upsetAClock();
    void crash(Device& device);
    void damage();
    void clone();
    // With every clock put right. Returns whether the devices came to hold the same.
    bool exchangeEverything();

private:
    void open(Device& device);
    void noteSightings(Device& device);
    Time skew();

    bool m_stoppedClocks;
    Random& m_random;
    Model& m_model;
    // Some schools have clocks that are hours or days out, and believable.
    bool m_drifting;
    Time m_now = firstMorning;
    QTemporaryDir m_folder{test::quickFolderTemplate()};
    std::deque<Device> m_devices;
    QStringList m_files;
};

} // namespace numberyard::simulation
