#include "sync/device/borrowing.h"

#include "records/baseline.h"
#include "sync/wire/batches.h"
#include "sync/wire/limits.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

// A voucher's value is the number of the list that it came in, a space, and the hub's code. Each device
// numbers a row of format 2 for itself, so such an event goes by its row.
constexpr auto voucherOfEvent = "'voucher/' || ifnull(former_row, run || '/' || sequence)"_L1;
constexpr auto sharedEvents =
    "position IN (SELECT position FROM register UNION ALL SELECT position FROM events "
    "WHERE subject = 'school' OR subject BETWEEN 'class-' AND 'class-~')"_L1;

QString voucherName(const JournalEvent& event) {
    return "voucher/"_L1 + (event.formerRow.isEmpty()
                                ? u"%1/%2"_s.arg(event.stamp.run).arg(event.stamp.sequence)
                                : event.formerRow);
}

QString listPrefix(const Journal& journal) {
    return QString::number(journal.setting(u"lent-list"_s).toInt()) + u' ';
}

QString hasVoucher(const QString& condition = {}) {
    return "EXISTS (SELECT 1 FROM settings WHERE name = "_L1 + voucherOfEvent + condition + u')';
}

} // namespace

Mark Mark::of(const Journal& journal, const QString& hub, const Welcome& welcome) {
    const QString terms = u"%1 %2 %3"_s.arg(hub, QString::fromUtf8(bytesOf(snapshot::save(welcome.grant))))
                              .arg(protocolVersion);
    Mark mark = snapshot::load<Mark>(objectIn(journal.setting(u"mark"_s).toByteArray())).value_or(Mark{});
    // A hub with an earlier receipt has been restored from a backup.
    if (mark.terms != terms || mark.file != journal.fileToken() || mark.receipt > welcome.receipt)
        mark = {terms, journal.fileToken()};
    return mark;
}

void Mark::save(Journal& journal) const {
    journal.setSetting(u"mark"_s, bytesOf(snapshot::save(*this)));
}

QString borrowed::token(const Journal& journal, const QString& subject) {
    return journal.setting("lent/"_L1 + subject).toString();
}

void borrowed::takeShared(Journal& journal, const Batch& batch, const Download& download) {
    journal.take(asAPart(batch));
    if (download.fromStart)
        journal.setSetting(u"lent-list"_s, journal.setting(u"lent-list"_s).toInt() + 1);
    const QString list = listPrefix(journal);
    for (qsizetype place = 0; const JournalEvent& event : batch.events)
        journal.setSetting(voucherName(event), QString(list + download.vouchers.value(place++)));
    journal.setSetting(u"lent/"_s, download.token);
}

void borrowed::takePlay(Journal& journal, const Batch& batch, const Loan& loan) {
    journal.take(asAPart(batch));
    journal.setSetting("lent/"_L1 + loan.id, loan.token);
}

HandBack borrowed::unlisted(const Journal& journal) {
    const Batch batch = firstToSend(
        journal, journal.events(sharedEvents + " AND "_L1 + hasVoucher(u" AND value NOT LIKE ?"_s) +
                                    " ORDER BY position LIMIT ?"_L1,
                                {QString(listPrefix(journal) + u'%'), limits::batchEvents}));
    HandBack handBack{wireOf(batch), {}};
    for (const JournalEvent& event : batch.events)
        handBack.vouchers << journal.setting(voucherName(event)).toString().section(u' ', 1);
    return handBack;
}

QStringList borrowed::settle(Journal& journal, const HandBack& handed, const Forget& reply,
                             const Mark& mark) {
    QStringList forgotten;
    QStringList kept;
    for (const QString& subject : reply.subjects) {
        const bool unsent =
            journal.file()
                .value(u"SELECT 1 FROM events WHERE subject = ? AND position > ? AND body IS NOT NULL"_s,
                       {subject, mark.file == journal.fileToken() ? static_cast<qint64>(mark.position) : 0})
                .isValid();
        (unsent ? kept : forgotten) << subject;
    }
    const Batch batch = batchIn(handed.batch).value_or(Batch{});
    for (const JournalEvent& event : batch.events) {
        // Meanwhile it may have been lent again.
        if (!kept.contains(event.subject))
            journal.file().run(u"DELETE FROM settings WHERE name = ? AND value NOT LIKE ?"_s,
                               {voucherName(event), QString(listPrefix(journal) + u'%')});
    }
    for (const QString& subject : std::as_const(forgotten))
        journal.setSetting("lent/"_L1 + subject, {});
    // In case the pupil has come back since, whose events the list's token would then claim.
    if (!forgotten.isEmpty())
        journal.setSetting(u"lent/"_s, {});
    return forgotten;
}

bool borrowed::hasOwnChanges(const Journal& journal) {
    return journal.file()
        .value("SELECT 1 FROM register JOIN events USING (position) WHERE type != 'doubt' AND NOT "
               "(type = 'erasure' AND instr(register.body, '\"repeated\":true')) AND NOT "_L1 +
               hasVoucher() + " LIMIT 1"_L1)
        .isValid();
}

QStringList borrowed::giveUp(Journal& journal, bool all) {
    QStringList subjects =
        journal.file().column("SELECT DISTINCT subject FROM events"_L1 +
                              (all ? QString() : " WHERE "_L1 + sharedEvents + " AND "_L1 + hasVoucher()));
    // Its own classes may depend on what is said under the school's name, which names no child.
    if (!all && hasOwnChanges(journal))
        subjects.removeAll(schoolSubject);
    baselines::dropAll(journal);
    journal.file().run(
        u"DELETE FROM settings WHERE name LIKE 'voucher/%' OR name LIKE 'lent%' OR name = 'mark'"_s);
    return subjects;
}

} // namespace numberyard::sync
