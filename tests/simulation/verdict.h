#pragma once

#include "devices/tablet.h"
#include "simulation/model.h"

namespace numberyard::simulation {

struct Verdict {
    // Each begins with its kind and a colon: lost, kept, doubled, confused, class, name, support, order,
    // standing, checkpoint, trace or devices.
    QStringList faults;
    int answers = 0;
    int erasures = 0;
    // Of a pupil in a fact: those that were compared, and those that no device could know.
    int standings = 0;
    int unknowable = 0;

    void add(const Verdict& other);
    [[nodiscard]] bool has(const QString& kind) const { return !faults.filter(kind + ':').isEmpty(); }
};

// Of a device that has heard from all the others.
Verdict compare(test::Tablet& device, const Model& model);
// All that it would show a teacher, for comparing it with another device.
QStringList everythingShown(test::Tablet& device);

} // namespace numberyard::simulation
