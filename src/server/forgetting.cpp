#include "server/forgetting.h"

#include "base/safe_file.h"
#include "server/log.h"
#include "sync/calling.h"
#include "sync/hub/audit.h"
#include "sync/wire/batches.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

bool mustOutliveARestore(const JournalEvent& event) {
    return event.type == types::erasure ||
           (event.type == types::edit && event.json()["field"_L1] == fields::card);
}

// The file has one of the protocol's uploads on each line.
void renewErasures(Journal& journal, const QString& path) {
    QFile file(path);
    const QByteArray kept = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.close();
    for (const QByteArray& line : kept.split('\n'))
        journal.take(sync::batchIn(objectIn(line)["batch"_L1]).value_or(Batch{}));

    QList<HeldEvent> events = journal.registerEvents(0);
    events.removeIf(std::not_fn(mustOutliveARestore));
    QByteArray lines;
    while (!events.isEmpty()) {
        const Batch batch = sync::firstToSend(journal, events);
        lines += sync::encoded(sync::Upload{sync::wireOf(batch)}) + '\n';
        events.remove(0, batch.events.size());
    }
    if (lines == kept)
        return;
    QDir().mkpath(QFileInfo(path).path());
    if (const QString cause = saveFile(path, lines); !cause.isEmpty())
        logLine(u"The copy of the erasures cannot be written to %1 (%2)."_s.arg(path, cause));
}

// Days are counted to the school's latest event if that is sooner than now, so a server whose clock is years
// ahead erases nobody.
std::pair<QStringList, Time> overdueAmong(const Journal& journal, const QList<Pupil>& leavers, Time now,
                                          int days) {
    const Time limit =
        std::min(now, journal.file().value(u"SELECT max(time) FROM runs"_s).toLongLong()) - (days * oneDay);
    QStringList overdue;
    for (const Pupil& leaver : leavers) {
        if (std::ranges::all_of(leaver.ids, [&](const QString& id) {
                return journal.file()
                           .value(u"SELECT max(time) FROM events WHERE subject = ?"_s, {id})
                           .toLongLong() < limit;
            }))
            overdue << leaver.id;
    }
    return {overdue, limit};
}

} // namespace

void rememberErasures(School& school, const QString& hub, QObject* asker,
                      const std::function<void(bool)>& done) {
    const QString path = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                         u"/numberyard-rulings/%1-erasures.jsonl"_s.arg(sync::schoolOf(hub));
    school.take([path](Journal& journal) { renewErasures(journal, path); }, asker,
                [done](const Transfer& transfer) { done(transfer.fault == Transfer::Fault::None); });
}

void applyRetention(School& school, int days, QObject* asker,
                    const std::function<void(std::optional<int>)>& done) {
    const Time now = school.records().now();
    const auto erase = [&school, now, asker, done](const std::optional<std::pair<QStringList, Time>>& found) {
        if (!found) {
            done({});
            return;
        }
        QStringList erased = found->first;
        erased.removeIf([&](const QString& id) { return !school.pupil(id).classId.isEmpty(); });
        for (const QString& id : std::as_const(erased))
            school.erase(id);
        const auto note = [erased, now, limit = std::max<Time>(0, found->second)](sync::Keyring& keyring) {
            keyring.removeBefore<sync::Deed>(sync::Deed::idAt(limit));
            if (!erased.isEmpty())
                sync::audit(keyring, {u"the retention period"_s, sync::Deed::Verb::Erased, {}, erased}, now);
            return static_cast<int>(erased.size());
        };
        sync::withKeyring(school.records(), asker, note, [done](const sync::Keyed<int>& noted) {
            done(noted.fault.isEmpty() ? std::optional(noted.value) : std::nullopt);
        });
    };
    sync::askJournal(
        school.records(), asker,
        [leavers = school.pupilsOf({}), now, days](const Journal& journal) {
            return overdueAmong(journal, leavers, now, days);
        },
        erase);
}

} // namespace numberyard::server
