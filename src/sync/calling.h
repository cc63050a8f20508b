#pragma once

#include "records/database.h"
#include "records/records.h"
#include "sync/wire/link.h"

// What a hub and its devices do alike.
namespace numberyard::sync {

// The names of the pictures that both ends of a secure link show. They are those that pupils sign in by.
QStringList picturesOf(const Link& link);
// It only ever rises, so it tells whether a device has them all.
inline int erasuresIn(const Journal& journal) {
    return journal.file().value(QStringLiteral("SELECT count(*) FROM erased")).toInt();
}

// Runs `job` on the records' executor. `done` is given its result, or nothing if the records cannot be read.
template <typename Job, typename Done>
void askJournal(Records& records, QObject* asker, Job job, Done done) {
    records.ask(
        asker,
        [job = std::move(job)](Database& database) {
            std::optional<std::invoke_result_t<Job, const Journal&>> result;
            if (!database.read([&](const Journal& journal) { result = job(journal); }))
                result.reset();
            return result;
        },
        std::move(done));
}

} // namespace numberyard::sync
