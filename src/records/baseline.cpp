#include "records/baseline.h"

#include "base/tokens.h"
#include "records/packing.h"
#include "records/projections.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QString hiddenRun(qint64 run) {
    return tokenOf(QByteArray::number(run));
}

QString baselineName(const QString& id) {
    return "baseline/"_L1 + id;
}

// One that was stored before an update counts as none, so the hub is asked for another.
QByteArray baselinePrefix() {
    return "fold " + QByteArray::number(foldVersion) + ' ';
}

// The token, a space, and the packed baseline.
QByteArray storedBaseline(const Journal& journal, const QString& id) {
    QByteArray found;
    journal.file().run(u"SELECT CAST(body AS BLOB), checksum FROM checkpoints WHERE name = ?"_s,
                       {baselineName(id)}, [&](const Connection::Row& row) {
                           if (const QByteArray body = row.value(0).toByteArray();
                               checksumOf(body) == row.value(1).toLongLong() &&
                               body.startsWith(baselinePrefix()))
                               found = body.mid(baselinePrefix().size());
                       });
    return found;
}

} // namespace

Baseline Baseline::of(const Journal& journal, const Selection& selection, PlaySummary summary) {
    Baseline baseline{std::move(summary), {}};
    for (const QString& subject : selection.subjects())
        journal.file().run(u"SELECT run, max(sequence) FROM events INDEXED BY events_by_subject "
                           "WHERE subject = ? GROUP BY run"_s,
                           {subject}, [&](const Connection::Row& row) {
                               std::uint64_t& highest = baseline.runs[hiddenRun(row.value(0).toLongLong())];
                               highest = std::max<std::uint64_t>(highest, row.value(1).toULongLong());
                           });
    return baseline;
}

std::optional<Baseline> Baseline::unpacked(const QByteArray& text) {
    return packing::unpack<Baseline>(qUncompress(QByteArray::fromBase64(text)));
}

QByteArray Baseline::packed() const {
    Baseline copy = *this;
    return qCompress(packing::pack(copy)).toBase64();
}

// Each device numbers a row of format 2 for itself, and hands it over before it asks for a baseline.
bool Baseline::covers(const JournalEvent& event) const {
    const auto run = runs.find(hiddenRun(event.stamp.run));
    return !event.formerRow.isEmpty() ||
           (run != runs.end() && std::cmp_less_equal(event.stamp.sequence, run->second));
}

QByteArray baselines::find(const Journal& journal, const QStringList& ids) {
    for (const QString& id : std::views::reverse(ids)) {
        if (const QByteArray stored = storedBaseline(journal, id); !stored.isEmpty())
            return stored.mid(stored.lastIndexOf(' ') + 1);
    }
    return {};
}

QString baselines::tokenFor(const Journal& journal, const QString& id) {
    const QByteArray stored = storedBaseline(journal, id);
    return QString::fromUtf8(stored.left(stored.lastIndexOf(' ')));
}

void baselines::put(Journal& journal, const QString& id, const QString& token, const QByteArray& packed) {
    const QByteArray body = baselinePrefix() + token.toUtf8() + ' ' + packed;
    if (!journal.hasErased(id))
        journal.file().run(u"REPLACE INTO checkpoints VALUES (?, CAST(? AS TEXT), ?)"_s,
                           {baselineName(id), body, checksumOf(body)});
}

void baselines::drop(Journal& journal, const QString& id) {
    journal.file().run(u"DELETE FROM checkpoints WHERE name = ?"_s, {baselineName(id)});
}

void baselines::dropAll(Journal& journal) {
    journal.file().run(u"DELETE FROM checkpoints WHERE name LIKE 'baseline/%'"_s);
}

} // namespace numberyard
