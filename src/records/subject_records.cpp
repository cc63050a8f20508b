#include "records/subject_records.h"

#include "base/tokens.h"
#include "records/database.h"
#include "records/records.h"

namespace numberyard {

void SubjectRecords::whenReady(QObject* asker, const std::function<void()>& then) const {
    if (m_ready)
        then();
    else
        connect(this, &SubjectRecords::loaded, asker, then, Qt::SingleShotConnection);
}

Document SubjectRecords::read(const DocumentKey& key) const {
    if (key.shelf != Shelf::Progress)
        return m_shelves.value(key);
    const QList<Head> all = heads(key.topic);
    return all.isEmpty() ? Document{} : all.last().document;
}

void SubjectRecords::put(const DocumentKey& key, const Document& document) {
    if (key.shelf == Shelf::Progress) {
        QStringList over;
        for (const Head& head : heads(key.topic))
            over << head.id;
        putProgress(key.topic, document, over);
        return;
    }
    m_shelves[key] = document;
    m_stale = true;
    m_records.shelve({m_ids.last(), key, document});
}

QList<Head> SubjectRecords::heads(const QString& topic) const {
    const auto found = m_summary.progress.find(topic);
    return found == m_summary.progress.end() ? QList<Head>() : found->second;
}

QString SubjectRecords::putProgress(const QString& topic, const Document& document, const QStringList& over) {
    const Head head{randomToken(), document};
    append(progressOf(m_ids.last(), topic, head, over));
    return head.id;
}

void SubjectRecords::noteUnreadable() {
    m_records.noteUnreadable();
}

QString SubjectRecords::beginRound(const QString& game, const QJsonObject& settings) {
    QString round = randomToken();
    append(roundOf(m_ids.last(), round, game, settings, utcOffsetAt(m_records.now())));
    return round;
}

void SubjectRecords::record(const QString& round, const Attempt& attempt) {
    append(answerOf(m_ids.last(), round, attempt));
    emit m_records.answered(m_ids.last(), attempt);
}

Mastery SubjectRecords::mastery(Difficulties school) const {
    return m_summary.mastery.on(m_records.today(), std::move(school));
}

Ledger SubjectRecords::ledger() const {
    return m_summary.ledger();
}

void SubjectRecords::append(const Draft& draft) {
    if (m_records.selectionOf(m_ids).owns(draft.subject, draft.body[u"round"].toString()))
        m_summary.apply(draft.type, draft.body, m_records.now());
    m_stale = true;
    m_records.append({draft});
}

void SubjectRecords::load() {
    m_stale = std::exchange(m_loading, true);
    if (m_stale)
        return;
    using Contents = std::pair<PlaySummary, QList<Shelved>>;
    m_records.ask(
        this,
        [selection = m_records.selectionOf(m_ids)](Database& database) -> std::optional<Contents> {
            Contents contents;
            const bool read = database.project([&](Projections& projections) {
                contents.first = projections.summary(selection);
            }) && database.read([&](const Journal& journal) {
                for (const QString& id : selection.ids)
                    contents.second += database.shelvesOf(journal, id);
            });
            return read ? std::optional(std::move(contents)) : std::nullopt;
        },
        [this](std::optional<Contents> contents) {
            m_loading = false;
            if (m_stale) {
                load();
                return;
            }
            // Otherwise the games still run, and it is read again when that becomes possible.
            if (contents) {
                m_summary = std::move(contents->first);
                m_read = true;
                m_shelves.clear();
                for (const Shelved& each : std::as_const(contents->second))
                    m_shelves[each.key] = each.document;
            }
            if (m_summary.incomplete)
                noteUnreadable();
            m_ready = true;
            // Whoever hears may let go of it.
            const SharedRecords held = m_self.lock();
            emit loaded();
        });
}

void whenReady(QList<SharedRecords> all, QObject* asker, const std::function<void()>& then) {
    all.removeIf([](const SharedRecords& each) { return each->isReady(); });
    if (all.isEmpty())
        then();
    else
        all.first()->whenReady(asker, [all, asker, then] { whenReady(all, asker, then); });
}

} // namespace numberyard
