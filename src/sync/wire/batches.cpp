#include "sync/wire/batches.h"

#include "sync/wire/limits.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

// Beyond any device, and so far under the journal's own limit that counting on from it cannot pass that.
constexpr qint64 highestSequence = qint64{1} << 40;
constexpr qsizetype longestName = 500;

// Reads the places of one array, and remembers whether all were sound.
class Cells {
public:
    explicit Cells(const QJsonValue& array) : m_array(array.toArray()) {}

    qint64 number(qint64 least, qint64 most) {
        const qint64 value = m_array.at(m_next++).toInteger(std::numeric_limits<qint64>::min());
        m_sound = m_sound && value >= least && value <= most;
        return value;
    }

    // As text, since a browser's JSON would round it.
    qint64 id() {
        bool whole = false;
        const qint64 value = m_array.at(m_next++).toString().toLongLong(&whole);
        m_sound = m_sound && whole;
        return value;
    }

    // SQLite would give back anything else changed, which the journal would take for damage.
    QString name() {
        const QJsonValue value = m_array.at(m_next++);
        QString text = value.toString();
        m_sound =
            m_sound && value.isString() && text.size() <= longestName &&
            std::ranges::all_of(std::as_const(text), [](QChar each) { return each >= u' ' && each <= u'~'; });
        return text;
    }

    QByteArray body() {
        QByteArray bytes = m_array.at(m_next++).toString().toUtf8();
        m_sound = m_sound && bytes.startsWith('{') && QJsonDocument::fromJson(bytes).isObject();
        return bytes;
    }

    [[nodiscard]] bool isSound() const { return m_sound; }

private:
    const QJsonArray m_array;
    qsizetype m_next = 0;
    bool m_sound = true;
};

qsizetype weightOf(const JournalEvent& event) {
    constexpr qsizetype besidesTheBody = 100;
    return event.body.size() + besidesTheBody;
}

} // namespace

QJsonValue wireOf(const Batch& batch) {
    QJsonArray runs;
    for (const Run& run : batch.runs)
        runs.append(QJsonArray{QString::number(run.id), run.school, run.device, run.begins, run.through});
    QJsonArray events;
    for (const JournalEvent& event : batch.events)
        events.append(QJsonArray{QString::number(event.stamp.run), event.stamp.sequence, event.stamp.time,
                                 event.lead, event.type, event.version, event.subject, event.formerRow,
                                 QString::fromUtf8(event.body)});
    return QJsonObject{{u"runs"_s, runs}, {u"events"_s, events}};
}

std::optional<Batch> batchIn(const QJsonValue& json) {
    const QJsonArray runs = json["runs"_L1].toArray();
    const QJsonArray events = json["events"_L1].toArray();
    if (!json.isObject() || events.size() > limits::batchEvents)
        return {};
    Batch batch;
    QSet<qint64> named;
    for (const auto each : runs) {
        Cells cells(each);
        batch.runs << Run{cells.id(), cells.name(), cells.name(), cells.number(0, highestSequence),
                          cells.number(0, highestSequence)};
        named << batch.runs.last().id;
        if (!cells.isSound())
            return {};
    }
    for (const auto each : events) {
        Cells cells(each);
        batch.events << JournalEvent{
            {cells.id(), cells.number(1, highestSequence), cells.number(0, latestTime)},
            cells.number(-latestTime, latestTime),
            cells.name(),
            static_cast<int>(cells.number(0, std::numeric_limits<int>::max())),
            cells.name(),
            cells.name(),
            cells.body()};
        if (!cells.isSound() || !named.contains(batch.events.last().stamp.run))
            return {};
    }
    return batch;
}

QJsonValue wireOf(const SequenceVector& vector) {
    QJsonObject json;
    for (const auto& [device, sequence] : vector.asKeyValueRange())
        json[device] = QJsonArray{sequence.highest, sequence.digest};
    return json;
}

SequenceVector vectorIn(const QJsonValue& json) {
    SequenceVector vector;
    const QJsonObject devices = json.toObject();
    for (auto each = devices.begin(); each != devices.end(); ++each) {
        Cells cells(each.value());
        if (const Sequence sequence{cells.number(0, highestSequence), cells.name()}; cells.isSound())
            vector[each.key()] = sequence;
    }
    return vector;
}

Batch nextToSend(Feed& feed, const Journal& journal) {
    for (int most = limits::batchEvents;; most /= 2) {
        Feed trial = feed;
        Batch batch = trial.next(journal, most);
        qsizetype weight = 0;
        for (const JournalEvent& event : std::as_const(batch.events))
            weight += weightOf(event);
        if (weight <= limits::batchBytes || most == 1) {
            feed = trial;
            return batch;
        }
    }
}

Batch firstToSend(const Journal& journal, const QList<HeldEvent>& events) {
    Batch batch;
    QSet<qint64> named;
    for (qsizetype weight = 0; const HeldEvent& event : events) {
        if (weight > limits::batchBytes || batch.events.size() == limits::batchEvents)
            break;
        weight += weightOf(event);
        batch.events << static_cast<const JournalEvent&>(event);
        if (!named.contains(event.stamp.run))
            batch.runs << journal.run(event.stamp.run).value_or(Run{event.stamp.run});
        named << event.stamp.run;
    }
    return asAPart(batch);
}

Batch asAPart(Batch batch) {
    QSet<qint64> used;
    for (const JournalEvent& event : std::as_const(batch.events))
        used << event.stamp.run;
    batch.runs.removeIf([&](const Run& run) { return !used.contains(run.id); });
    for (Run& run : batch.runs)
        run.through = 0;
    return batch;
}

} // namespace numberyard::sync
