#pragma once

#include "records/database.h"
#include "sync/hub/scope.h"
#include "sync/wire/keys.h"

namespace numberyard::sync {

// What a hub gives to devices that hold only a part of the school. It belongs to the records' executor.
//
// A device is sent a list of events from the front, and keeps a token of how far it has got: a count, and a
// digest of that many ids. Whatever changes the front of the list, such as an erasure, a pupil's move or a
// restored backup, spoils the digest, and the list is sent again.
class Lender {
public:
    explicit Lender(const KeyPair& hub);

    // The next of the register, and of what teachers and classes have made.
    Download lendShared(const Journal& journal, const Scope& scope, const QString& token);
    // For each of `asked.held`, a selection that is empty if the device may not have that pupil.
    Refreshed lendBaselines(const Journal& journal, Projections& projections, const Refresh& asked,
                            const QList<Selection>& selections);
    Refreshed lendPlay(const Journal& journal, const Refresh& asked, const QList<Selection>& selections);

    // Any thread may call this. Only the hub can make one, so an event that comes back with it is the hub's.
    [[nodiscard]] QString voucherFor(const JournalEvent& event, const Grant& grant) const;

private:
    struct Folded {
        Loan loan;
        QString basis;
        QElapsedTimer age;
    };

    void readShared(const Journal& journal);
    [[nodiscard]] QString tokenOfFirst(const QList<Stamp>& stamps, qsizetype count) const;
    [[nodiscard]] qsizetype countHeld(const QList<Stamp>& stamps, const QString& token) const;

    const QByteArray m_key;
    QString m_sharedState;
    QList<HeldEvent> m_shared;
    qint64 m_revision = -1;
    QHash<QString, Folded> m_folded;
    // By subject: how its play stood, and the token of all of it. Asking again then costs nothing.
    QHash<QString, std::pair<QString, QString>> m_whole;
};

} // namespace numberyard::sync
