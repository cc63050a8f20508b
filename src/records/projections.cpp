#include "records/projections.h"

#include "base/snapshot.h"
#include "base/tokens.h"
#include "records/baseline.h"
#include "records/packing.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// Fewer events than this are quicker to fold again than to save.
constexpr qsizetype worthACheckpoint = 50;

QJsonObject jsonOf(const Stamp& stamp) {
    return {{u"run"_s, QString::number(stamp.run)}, {u"sequence"_s, stamp.sequence}, {u"time"_s, stamp.time}};
}

Stamp stampIn(const QJsonValue& json) {
    return {json["run"_L1].toString().toLongLong(), json["sequence"_L1].toInteger(),
            json["time"_L1].toInteger()};
}

// It names every subject whose events it holds, so that an erasure can find it.
QString checkpointName(QLatin1StringView kind, const Selection& selection) {
    return kind + u'/' + selection.subjects().join(u' ');
}

// Play is packed, since a pupil waits for it as they sign in.
QByteArray stored(PlaySummary& summary) {
    return packing::pack(summary);
}

QByteArray stored(const RegisterFacts& facts) {
    return bytesOf(snapshot::save(facts));
}

template <typename State>
std::optional<State> restored(const QByteArray& bytes) {
    if constexpr (std::is_same_v<State, PlaySummary>)
        return packing::unpack<State>(bytes);
    else
        return snapshot::load<State>(objectIn(bytes));
}

} // namespace

struct Projections::Label {
    QString basis;
    qint64 position = 0;
    // The last event that was folded.
    Stamp last = {};
    // The date of an event that has been doubted depends on today's, so it then holds for this day alone.
    std::optional<int> day = {};
};

QString basisOf(const Selection& selection) {
    QStringList parts = selection.ids;
    for (const auto& [round, assignment] : selection.reassignments) {
        const auto isOurs = [&](const QString& id) { return selection.ids.contains(id); };
        if (isOurs(assignment.to) || std::ranges::any_of(assignment.from, isOurs))
            parts << round << assignment.from << assignment.to;
    }
    return tokenOf(parts.join(u' ').toUtf8());
}

void Checkpoint::save(Journal& journal) const {
    if (journal.revision() != revision)
        return;
    // With any that was made while the same pupil had other ids.
    const QString first = name.section(u' ', 0, 0);
    journal.file().run(u"DELETE FROM checkpoints WHERE name >= ? AND name < ?"_s,
                       {first, QString(first + u'!')});
    journal.file().run(u"INSERT INTO checkpoints VALUES (?, ?, ?)"_s, {name, body, checksumOf(body)});
}

Projections::Projections(const Journal& journal, Time now, QList<Draft> unwritten)
    : m_journal(journal), m_now(now), m_unwritten(std::move(unwritten)), m_timeline(journal.timeline()) {}

// A body is a line of JSON, and then the state.
std::optional<std::pair<Projections::Label, QByteArray>> Projections::checkpoint(const QString& name,
                                                                                 const QString& basis) const {
    QByteArray body;
    m_journal.file().run(u"SELECT CAST(body AS BLOB), checksum FROM checkpoints WHERE name = ?"_s, {name},
                         [&](const Connection::Row& row) {
                             if (checksumOf(row.value(0).toByteArray()) == row.value(1).toLongLong())
                                 body = row.value(0).toByteArray();
                         });
    const qsizetype end = body.indexOf('\n');
    const QJsonObject saved = objectIn(body.left(std::max<qsizetype>(0, end)));
    Label label{basis, saved["position"_L1].toInteger(), stampIn(saved["last"_L1])};
    if (saved.contains("day"_L1))
        label.day = saved["day"_L1].toInt();
    if (saved["version"_L1] != foldVersion || saved["basis"_L1] != basis ||
        label.day.value_or(dayOf(m_now)) != dayOf(m_now))
        return std::nullopt;
    return std::pair(label, body.mid(end + 1));
}

void Projections::keep(const QString& name, const Label& label, const QByteArray& state) {
    QJsonObject line{{u"version"_s, foldVersion},
                     {u"basis"_s, label.basis},
                     {u"position"_s, label.position},
                     {u"last"_s, jsonOf(label.last)}};
    if (label.day)
        line["day"_L1] = *label.day;
    m_checkpoints << Checkpoint{name, bytesOf(line) + '\n' + state, m_journal.revision()};
}

template <typename State, typename Apply>
std::pair<State, Projections::Label> Projections::fold(const QString& name, const QString& basis,
                                                       const Reader& read, const Apply& apply) {
    Label label{basis};
    std::optional<State> state;
    if (const auto saved = checkpoint(name, basis)) {
        label = saved->first;
        state = restored<State>(saved->second);
    }
    std::vector<Item> items = read(state ? label.position : 0);
    if (state && !items.empty() && !m_timeline.precedes(label.last, items.front().event.stamp)) {
        // A late event, which belongs among those already folded.
        state.reset();
        items = read(0);
    }
    State result = std::move(state).value_or(State{});
    for (const Item& item : items) {
        apply(result, item);
        label.last = item.event.stamp;
        if (m_timeline.timeOf(item.event.stamp) != item.event.stamp.time)
            label.day = dayOf(m_now);
    }
    label.position = m_journal.lastPosition();
    m_folded += std::ssize(items);
    if (std::ssize(items) >= worthACheckpoint)
        keep(name, label, stored(result));
    return {std::move(result), label};
}

RegisterFacts Projections::registerFacts() {
    const Reader read = [this](qint64 after) {
        std::vector<Item> items;
        for (const HeldEvent& event : m_journal.registerEvents(after)) {
            if (types::isKnown(event.type, event.version))
                items.push_back({static_cast<const JournalEvent&>(event), event.json()});
        }
        return inOrder(std::move(items));
    };
    auto facts = fold<RegisterFacts>(u"register"_s, {}, read, [](RegisterFacts& state, const Item& item) {
                     state.apply(item.event.type, item.event.subject, item.body);
                 }).first;
    for (const Draft& draft : std::as_const(m_unwritten))
        facts.apply(draft.type, draft.subject, draft.body);
    return facts;
}

RegisterFacts Projections::classFacts() const {
    std::vector<Item> items;
    // A range, so that the index of subjects serves.
    for (const HeldEvent& event :
         m_journal.events(u"subject BETWEEN ? AND ? AND type IN (?, ?) AND version = ?"_s,
                          {QString(classPrefix), QString(classPrefix + u'~'), QString(types::schoolClass),
                           QString(types::edit), types::version}))
        items.push_back({static_cast<const JournalEvent&>(event), event.json()});
    RegisterFacts facts;
    for (const auto& [event, body] : inOrder(std::move(items)))
        facts.apply(event.type, event.subject, body);
    return facts;
}

std::pair<PlaySummary, Projections::Label> Projections::foldPlay(const Selection& selection) {
    return fold<PlaySummary>(
        checkpointName("play"_L1, selection), basisOf(selection),
        [&](qint64 after) { return play(selection, after); },
        [this](PlaySummary& state, const Item& item) {
            state.apply(item.event.type, item.body, m_timeline.dateOf(item.event.stamp, m_now));
        });
}

PlaySummary Projections::summary(const Selection& selection) {
    const QByteArray packed = baselines::find(m_journal, selection.ids);
    PlaySummary summary;
    if (auto baseline = packed.isEmpty() ? std::nullopt : Baseline::unpacked(packed)) {
        summary = std::move(baseline->summary);
        for (const Item& item : play(selection, 0)) {
            if (!baseline->covers(item.event))
                summary.apply(item.event.type, item.body, m_timeline.dateOf(item.event.stamp, m_now));
        }
    } else {
        summary = foldPlay(selection).first;
        summary.incomplete |= !packed.isEmpty();
    }
    addUnwritten(summary, selection);
    return summary;
}

PlayLedger Projections::ledger(const Selection& selection) {
    const auto isTheirs = [&](const Draft& draft) {
        return selection.owns(draft.subject, draft.body["round"_L1].toString());
    };
    // A checkpoint holds only what is in the journal.
    if (std::ranges::any_of(m_unwritten, isTheirs) || !baselines::find(m_journal, selection.ids).isEmpty()) {
        const PlaySummary whole = summary(selection);
        return {whole.ledger(), whole.incomplete};
    }
    const QString name = checkpointName("ledger"_L1, selection);
    if (const auto saved = checkpoint(name, basisOf(selection));
        saved && !hasEventsAfter(selection, saved->first.position)) {
        if (std::optional<PlayLedger> found = packing::unpack<PlayLedger>(saved->second))
            return std::move(*found);
    }
    const auto [whole, label] = foldPlay(selection);
    PlayLedger made{whole.ledger(), whole.incomplete};
    keep(name, label, packing::pack(made));
    return made;
}

bool Projections::hasEventsAfter(const Selection& selection, qint64 position) const {
    return std::ranges::any_of(selection.subjects(), [&](const QString& subject) {
        return m_journal.file()
            .value(
                u"SELECT 1 FROM events INDEXED BY events_by_subject WHERE subject = ? AND position > ? LIMIT 1"_s,
                {subject, position})
            .isValid();
    });
}

History Projections::history(const Selection& selection) const {
    History history;
    for (const Item& item : play(selection, 0))
        history.apply(item.event.type, item.body, m_timeline.dateOf(item.event.stamp, m_now));
    addUnwritten(history, selection);
    history.close(dayOf(m_now));
    return history;
}

// The new owner gets a copy of the round's events, so that erasing the old owner cannot take them.
QList<Draft> Projections::reassignment(const Selection& selection, const QString& round,
                                       const QString& to) const {
    const auto earlier = selection.reassignments.find(round);
    QStringList from = earlier == selection.reassignments.end() ? QStringList() : earlier->second.from;
    QJsonArray copies;
    for (const auto& [event, body] : play(selection, 0)) {
        if (body["round"_L1] != round)
            continue;
        from << event.subject;
        copies << QJsonObject{{u"stamp"_s, jsonOf(event.stamp)},
                              {u"type"_s, event.type},
                              {u"subject"_s, event.subject},
                              {u"formerRow"_s, event.formerRow},
                              {u"body"_s, body}};
    }
    if (copies.isEmpty())
        return {};
    from.removeDuplicates();
    QJsonObject assignment = snapshot::save(Reassignment{from, to});
    assignment["round"_L1] = round;
    return {{types::roundCopy, to, {{u"events"_s, copies}}, m_now},
            {types::assignment, schoolSubject, assignment, m_now}};
}

std::vector<Projections::Item> Projections::play(const Selection& selection, qint64 after) const {
    std::vector<Item> items;
    std::vector<Item> copies;
    for (const QString& subject : selection.subjects()) {
        for (const HeldEvent& event :
             m_journal.events(u"subject = ? AND position > ? AND events.body IS NOT NULL AND version = ?"_s,
                              {subject, after, types::version})) {
            const QJsonObject body = event.json();
            if (event.type != types::roundCopy)
                items.push_back({static_cast<const JournalEvent&>(event), body});
            const QJsonArray copied = body["events"_L1].toArray();
            for (const auto copy : copied)
                copies.push_back({{.stamp = stampIn(copy["stamp"_L1]),
                                   .type = copy["type"_L1].toString(),
                                   .subject = copy["subject"_L1].toString(),
                                   .formerRow = copy["formerRow"_L1].toString()},
                                  copy["body"_L1].toObject()});
        }
    }
    if (!copies.empty()) {
        QSet<QString> seen;
        std::ranges::move(inOrder(std::move(copies)), std::back_inserter(items));
        std::erase_if(items, [&seen](const Item& item) {
            const auto& [run, sequence, time] = item.event.stamp;
            const QString id =
                item.event.formerRow.isEmpty() ? u"%1/%2"_s.arg(run).arg(sequence) : item.event.formerRow;
            const bool again = seen.contains(id);
            seen << id;
            return again;
        });
    }
    std::erase_if(items, [&](const Item& item) {
        return !selection.owns(item.event.subject, item.body["round"_L1].toString());
    });
    return inOrder(std::move(items));
}

std::vector<Projections::Item> Projections::inOrder(std::vector<Item> items) const {
    const auto precedes = [this](const Item& one, const Item& other) {
        return m_timeline.precedes(one.event.stamp, other.event.stamp);
    };
    if (!std::ranges::is_sorted(items, precedes))
        std::ranges::sort(items, precedes);
    return items;
}

template <typename State>
void Projections::addUnwritten(State& state, const Selection& selection) const {
    for (const Draft& draft : m_unwritten) {
        if (selection.owns(draft.subject, draft.body["round"_L1].toString()))
            state.apply(draft.type, draft.body, draft.made);
    }
}

} // namespace numberyard
