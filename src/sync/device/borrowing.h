#pragma once

#include "records/journal.h"
#include "sync/wire/messages.h"

// What a device notes in its journal's settings about its hub. Being there, the notes go back with the
// records if the disk is rolled back, and are lost if those are rebuilt. Callers hold a transaction.
namespace numberyard::sync {

// How far the hub has acknowledged this journal.
struct Mark {
    // The hub, the grant and the protocol, since under others it might take more.
    QString terms;
    QString file = {};
    std::uint64_t position = 0;
    std::uint64_t receipt = 0;

    // From the start, if the one that is noted does not hold for this hub as it now is.
    static Mark of(const Journal& journal, const QString& hub, const Welcome& welcome);
    void save(Journal& journal) const;

    bool operator==(const Mark&) const = default;

    static void fields(auto& self, auto&& field) {
        field("terms", self.terms);
        field("file", self.file);
        field("position", self.position);
        field("receipt", self.receipt);
    }
};

namespace borrowed {

// Of the shared events, or of one subject's play.
QString token(const Journal& journal, const QString& subject = {});
void takeShared(Journal& journal, const Batch& batch, const Download& download);
void takePlay(Journal& journal, const Batch& batch, const Loan& loan);

// Some of the events that the hub lent, and that its latest list lacks. It has no vouchers if there are none.
HandBack unlisted(const Journal& journal);
// After the hub's reply. Returns the subjects to forget, which leaves out any with play past the mark.
QStringList settle(Journal& journal, const HandBack& handed, const Forget& reply, const Mark& mark);
// Whether the register has changes that did not come from the hub.
bool hasOwnChanges(const Journal& journal);

// For a device that has been removed. Returns the subjects to forget: those that the hub lent, or else all.
QStringList giveUp(Journal& journal, bool all);

} // namespace borrowed
} // namespace numberyard::sync
