#include "records/feed.h"

#include "base/tokens.h"
#include "records/binding.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QMap<QString, QList<Run>> runsByDevice(const Journal& journal) {
    QMap<QString, QList<Run>> devices;
    for (const Run& run : journal.runs(u"WHERE through > 0 ORDER BY id"_s))
        devices[run.device] << run;
    return devices;
}

qint64 highestOf(const QList<Run>& runs) {
    return std::ranges::max(runs, {}, &Run::through).through;
}

// As a journal would hold them that had got no further than `highest`.
QList<Run> cutAt(QList<Run> runs, qint64 highest) {
    runs.removeIf([highest](const Run& run) { return run.begins > highest; });
    for (Run& run : runs)
        run.highest = run.through = std::min(run.through, highest);
    return runs;
}

QString digestOf(const QList<Run>& runs) {
    QByteArray text;
    for (const Run& run : runs)
        text += QByteArray::number(run.id) + ':' + QByteArray::number(run.through) + ' ';
    return tokenOf(text);
}

Sequence sequenceOf(const QList<Run>& runs, qint64 most) {
    const qint64 highest = std::min(highestOf(runs), most);
    return {highest, digestOf(cutAt(runs, highest))};
}

} // namespace

SequenceVector vectorOf(const Journal& journal, const SequenceVector& offered) {
    SequenceVector vector;
    const QMap<QString, QList<Run>> devices = runsByDevice(journal);
    for (const auto& [device, runs] : devices.asKeyValueRange())
        vector[device] = sequenceOf(runs, offered.value(device, {latestTime, {}}).highest);
    return vector;
}

SequenceVector vectorAmong(const Journal& journal, const SequenceVector& offered) {
    // A tablet offers a few, and need not wait while every run of the school is read.
    constexpr qsizetype few = 64;
    SequenceVector vector;
    if (offered.size() > few) {
        vector = vectorOf(journal, offered);
        vector.removeIf([&](const auto& each) { return !offered.contains(each.key()); });
        return vector;
    }
    for (const auto& [device, theirs] : offered.asKeyValueRange()) {
        if (const QList<Run> runs =
                journal.runs(u"WHERE device = ? AND through > 0 ORDER BY id"_s, {notNull(device)});
            !runs.isEmpty())
            vector[device] = sequenceOf(runs, theirs.highest);
    }
    return vector;
}

Feed::Feed(const QList<Run>& held) {
    for (const Run& run : held)
        m_held[run.id] = run;
}

Feed::Feed(const SequenceVector& vector, const Journal& sender) {
    const QMap<QString, QList<Run>> devices = runsByDevice(sender);
    for (const auto& [device, runs] : devices.asKeyValueRange()) {
        const Sequence theirs = vector.value(device);
        const QList<Run> shared = cutAt(runs, theirs.highest);
        if (theirs.digest != digestOf(shared))
            continue;
        for (const Run& run : shared)
            m_held[run.id] = run;
    }
}

void Feed::skipTo(qint64 position, const QString& fileToken) {
    m_skipped = position;
    m_fileToken = fileToken;
}

void Feed::noteHeld(const Batch& batch) {
    for (const Run& run : batch.runs) {
        Run& held = m_held[run.id];
        held.through = std::max({held.through, run.through, run.begins - 1});
    }
    for (const JournalEvent& event : batch.events) {
        if (Run& held = m_held[event.stamp.run]; event.stamp.sequence == held.through + 1)
            ++held.through;
    }
}

// Past `through` a run has events only after damage, or on a device that holds a part of the school. A
// receiver that has the last of those is taken to have them all.
bool Feed::lacksAnyOf(const Run& run) const {
    const Run held = m_held.value(run.id);
    return held.through < run.through || held.highest < run.highest;
}

qint64 Feed::startIn(const Journal& sender) const {
    if (m_held.isEmpty())
        return 0;
    qint64 start = sender.lastPosition();
    for (const Run& run : sender.runs()) {
        if (!lacksAnyOf(run))
            continue;
        const QVariant first =
            sender.file().value(u"SELECT min(+position) FROM events INDEXED BY events_by_id "
                                "WHERE run = ? AND sequence > ?"_s,
                                {run.id, m_held.value(run.id).through});
        if (!first.isNull())
            start = std::min(start, first.toLongLong() - 1);
    }
    return start;
}

Batch Feed::next(const Journal& sender, int most) {
    Batch batch;
    sender.file().reading([&] {
        const QString token = sender.fileToken();
        const bool another = std::exchange(m_fileToken, token) != token;
        if (another || m_position < 0) {
            m_position = std::max(another ? 0 : m_skipped, startIn(sender));
            m_toldRuns = false;
        }
        const QList<HeldEvent> events =
            sender.events(u"position > ? ORDER BY position LIMIT ?"_s, {m_position, most});
        QMap<qint64, Run> runs;
        for (const HeldEvent& event : events) {
            m_position = event.position;
            const qint64 id = event.stamp.run;
            if (event.stamp.sequence <= m_held.value(id).through)
                continue;
            batch.events << static_cast<const JournalEvent&>(event);
            if (!runs.contains(id))
                (runs[id] = sender.run(id).value_or(Run{id})).through = 0;
        }
        // Only now is it safe to say how far each run is whole, gaps of erased events and all.
        m_done = events.size() < most;
        for (const Run& run : m_done && !std::exchange(m_toldRuns, true) ? sender.runs() : QList<Run>()) {
            if (lacksAnyOf(run))
                runs[run.id] = run;
        }
        batch.runs = runs.values();
    });
    return batch;
}

} // namespace numberyard
