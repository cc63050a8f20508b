#include "sync/hub/lender.h"

#include "base/tokens.h"
#include "records/baseline.h"
#include "sync/hub/veil.h"
#include "sync/wire/batches.h"
#include "sync/wire/limits.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

// A pupil in play changes with each answer, and every device of the class would have them folded anew.
constexpr int freshEnoughMs = 20000;
// Each takes up to 40 ms, and answers are waiting behind it.
constexpr int foldsInAJob = 2;
constexpr auto ofSchoolOrClass = "(subject = 'school' OR subject BETWEEN 'class-' AND 'class-~')"_L1;

// It changes whenever the selection's play does.
QString stateOf(const Journal& journal, const Selection& selection) {
    QString state = basisOf(selection) + journal.fileToken() + QString::number(journal.revision());
    for (const QString& subject : selection.subjects())
        state += journal.file()
                     .value(u"SELECT position || ' ' || run || ' ' || sequence FROM events WHERE subject = ? "
                            "ORDER BY position DESC LIMIT 1"_s,
                            {subject})
                     .toString();
    return tokenOf(state.toUtf8());
}

} // namespace

Lender::Lender(const KeyPair& hub) : m_key(hashOf("vouchers", hub.secretKey)) {}

QString Lender::voucherFor(const JournalEvent& event, const Grant& grant) const {
    const QByteArray wire = bytesOf(wireOf(Batch{{}, {event}}).toObject());
    return QString::fromLatin1(hashOf(grant.veiled ? "veiled" + wire : wire, m_key).left(16).toHex());
}

QString Lender::tokenOfFirst(const QList<Stamp>& stamps, qsizetype count) const {
    QByteArray ids;
    for (const Stamp& stamp : stamps.first(count))
        ids += QByteArray::number(stamp.run) + ':' + QByteArray::number(stamp.sequence) + ' ';
    return QString::number(count) + u':' + QString::fromLatin1(hashOf(ids, m_key).left(8).toHex());
}

qsizetype Lender::countHeld(const QList<Stamp>& stamps, const QString& token) const {
    const qsizetype count = token.section(u':', 0, 0).toInt();
    return count > 0 && count <= stamps.size() && tokenOfFirst(stamps, count) == token ? count : 0;
}

void Lender::readShared(const Journal& journal) {
    const QString state = u"%1 %2 %3 %4"_s.arg(
        journal.fileToken(), QString::number(journal.revision()),
        journal.file().value(u"SELECT max(position) FROM register"_s).toString(),
        journal.file().value("SELECT count(*) FROM events WHERE "_L1 + ofSchoolOrClass).toString());
    if (state == m_sharedState)
        return;
    m_shared = journal.registerEvents(0) + journal.events(ofSchoolOrClass + " AND type = 'progress'"_L1, {});
    std::ranges::sort(m_shared, {}, &HeldEvent::position);
    m_sharedState = state;
}

Download Lender::lendShared(const Journal& journal, const Scope& scope, const QString& token) {
    readShared(journal);
    QList<HeldEvent> list = m_shared;
    list.removeIf([&](const HeldEvent& event) { return !scope.covers(event.subject); });
    QList<Stamp> stamps;
    for (const HeldEvent& event : std::as_const(list))
        stamps << event.stamp;
    const qsizetype held = countHeld(stamps, token);
    Batch batch = firstToSend(journal, list.mid(held));
    if (scope.grant().veiled)
        veil(batch, hashOf("veil", m_key));
    const qsizetype sent = held + batch.events.size();
    Download download{wireOf(batch), sent == list.size(), {}, tokenOfFirst(stamps, sent), held == 0};
    for (const JournalEvent& event : std::as_const(batch.events))
        download.vouchers << voucherFor(event, scope.grant());
    return download;
}

Refreshed Lender::lendBaselines(const Journal& journal, Projections& projections, const Refresh& asked,
                                const QList<Selection>& selections) {
    if (const qint64 revision = journal.revision(); std::exchange(m_revision, revision) != revision)
        m_folded.clear();
    Refreshed reply;
    int folds = 0;
    for (qsizetype weight = 0;
         reply.done < selections.size() && folds < foldsInAJob && weight < limits::batchBytes; ++reply.done) {
        const Selection& selection = selections[reply.done];
        const Loan& held = asked.held[reply.done];
        const QString state = selection.ids.isEmpty() ? held.token : stateOf(journal, selection);
        if (state == held.token)
            continue;
        Folded& folded = m_folded[selection.ids.first()];
        const bool nearlyFresh =
            !asked.exact && folded.basis == basisOf(selection) && !folded.age.hasExpired(freshEnoughMs);
        if (folded.loan.token != state && !nearlyFresh) {
            const Baseline baseline = Baseline::of(journal, selection, projections.summary(selection));
            folded = {{{}, state, QString::fromLatin1(baseline.packed())}, basisOf(selection), {}};
            folded.age.start();
            ++folds;
        }
        if (folded.loan.token == held.token)
            continue;
        reply.loans << Loan{held.id, folded.loan.token, folded.loan.baseline};
        weight += folded.loan.baseline.size();
    }
    return reply;
}

Refreshed Lender::lendPlay(const Journal& journal, const Refresh& asked, const QList<Selection>& selections) {
    Refreshed reply;
    for (; reply.done < selections.size(); ++reply.done) {
        const Loan& held = asked.held[reply.done];
        if (selections[reply.done].ids.isEmpty())
            continue;
        const std::pair standing(stateOf(journal, {{held.id}}), held.token);
        if (m_whole.value(held.id) == standing)
            continue;
        QList<Stamp> stamps;
        journal.file().run(
            u"SELECT run, sequence FROM events WHERE subject = ? AND body IS NOT NULL ORDER BY position"_s,
            {held.id}, [&](const Connection::Row& row) {
                stamps << Stamp{row.value(0).toLongLong(), row.value(1).toLongLong()};
            });
        const qsizetype count = countHeld(stamps, held.token);
        if (count == stamps.size()) {
            m_whole[held.id] = standing;
            continue;
        }
        const Batch batch = firstToSend(
            journal,
            journal.events(u"subject = ? AND events.body IS NOT NULL ORDER BY position LIMIT ? OFFSET ?"_s,
                           {held.id, limits::batchEvents, count}));
        reply.loans << Loan{held.id, tokenOfFirst(stamps, count + batch.events.size()), {}, wireOf(batch)};
        break;
    }
    return reply;
}

} // namespace numberyard::sync
