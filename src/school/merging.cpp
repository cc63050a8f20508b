#include "school/merging.h"

#include "school/register.h"
#include "storage/store.h"

namespace numberyard {

Merged mergeInto(Store& store, const QStringList& paths) {
    const auto pupils = [&store] { return static_cast<int>(Register::of(store.edits()).pupils.size()); };
    const int before = pupils();
    const Transfer transfer = store.merge(paths);
    // A merge can also bring erasures.
    return {transfer, std::max(0, pupils() - before)};
}

} // namespace numberyard
