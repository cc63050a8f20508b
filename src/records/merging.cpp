#include "records/merging.h"

#include "records/feed.h"
#include "records/former_erasures.h"
#include "records/former_file.h"
#include "records/projections.h"
#include "records/schema.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

void eraseWhatIsNew(Journal& journal, Author& author, QList<Erased> erased) {
    if (erased.isEmpty())
        return;
    const QList<Erased> list = journal.erased();
    const QSet<Erased> known(list.cbegin(), list.cend());
    erased.removeIf(
        [&](const Erased& each) { return known.contains(each) || known.contains({each.subject}); });
    if (erased.isEmpty())
        return;
    Draft erasure = erasureOf(erased);
    erasure.body["repeated"_L1] = true;
    erasure.made = author.now();
    author.append(journal, {erasure});
}

} // namespace

void takeIn(Journal& journal, Author& author, Connection& source) {
    constexpr int batchSize = 2000;
    source.reading([&] {
        if (schema::formatOf(source) == schema::formerFormat) {
            former::File(source).convert(
                author.now(), [&](const QList<JournalEvent>& events) { author.carry(journal, events); });
            return;
        }
        const Journal other(source);
        for (Feed feed(journal.runs()); !feed.isDone();)
            journal.take(feed.next(other, batchSize));
        // A backup that has been cleared has the marks, and not the event that made them.
        eraseWhatIsNew(journal, author, other.erased());
    });
}

void takeShelves(Journal& journal, Connection& source) {
    const bool old = schema::formatOf(source) == schema::formerFormat;
    for (const Shelved& each : old ? former::File(source).shelves() : shelves::read(Journal(source))) {
        if (each.subject != deviceSubject)
            shelves::put(journal, each);
    }
}

void settleErasures(Journal& journal, Author& author) {
    const bool called =
        journal.file()
            .value(u"SELECT 1 FROM kinds WHERE type = ? OR type = ? AND EXISTS (SELECT 1 FROM erased)"_s,
                   {QString(types::formerErasure), QString(types::assignment)})
            .isValid();
    if (!called)
        return;
    const RegisterFacts facts = Projections(journal, author.now()).registerFacts();
    const QStringList certain = former::reachOfErasures(facts).certain;
    QList<Erased> erased;
    for (const QString& id : certain)
        erased << Erased{id};
    for (const auto& [round, assignment] : facts.reassignments) {
        if (!certain.contains(assignment.to) && !journal.hasErased(assignment.to))
            continue;
        for (const QString& subject : assignment.from)
            erased << Erased{subject, round};
    }
    eraseWhatIsNew(journal, author, erased);
}

} // namespace numberyard
