#pragma once

#include "school/school.h"

// What a server does so that a child who should be forgotten is, and stays so.
namespace numberyard::server {

// It keeps a copy of a school's erasures, and of the changes to its homework cards, with its user's settings.
// They name no child. A restore does not reach them there, so this takes back any that the records have lost,
// and then renews the copy. `done` is told whether the records could be written.
void rememberErasures(School& school, const QString& hub, QObject* asker,
                      const std::function<void(bool)>& done);

// Erases the leavers of whom nothing has been recorded for so many days, and as old a part of the audit log.
// `done` is given how many pupils that was, or nothing if the records could not be used.
void applyRetention(School& school, int days, QObject* asker,
                    const std::function<void(std::optional<int>)>& done);

} // namespace numberyard::server
