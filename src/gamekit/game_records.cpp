#include "gamekit/game_records.h"

#include "records/records.h"

namespace numberyard {

GameRecords GameRecords::of(Records& records, const Pupil& pupil, const SchoolClass& schoolClass,
                            const QList<Pupil>& classmates) {
    const auto held = std::make_shared<QHash<QString, SharedRecords>>();
    return {records.of(pupil.ids), records.of({schoolSubject}),
            records.of(schoolClass.ids.isEmpty() ? theGuest().ids : schoolClass.ids),
            [&records, classmates, held](const QString& id) {
                const auto found = std::ranges::find_if(
                    classmates, [&](const Pupil& each) { return each.ids.contains(id); });
                return (*held)[id] = records.of(found == classmates.end() ? theGuest().ids : found->ids);
            }};
}

Pupil theGuest() {
    return {.id = guestPupil, .picture = guestPupil, .ids = {guestPupil}};
}

} // namespace numberyard
