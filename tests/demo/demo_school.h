#pragma once

#include "demo/year/invented.h"
#include "records/event.h"

// The invented school, as records.
namespace numberyard::demo {

inline constexpr QLatin1StringView teachersPin("1234");

// The whole school, with a year that ends now by this computer's clock.
Plan planUntilNow();
// A child's play as the games would have recorded it, oldest first, each with its time in `made`. It needs no
// records: a child or a task that has no id is given one from its name or place.
QList<Draft> eventsOf(const Child& child, const Class& invented);
// Into an empty data folder. Returns the classes with their ids and plants, but not their rounds, which would
// be large. Throws std::runtime_error if the folder cannot be written.
std::vector<Class> writeSchool(const QString& folder, const Plan& plan);

} // namespace numberyard::demo
