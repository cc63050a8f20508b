#pragma once

#include "records/event.h"
#include "records/former_rows.h"

#include <QHash>

namespace numberyard::former {

// A row that listed a pupil or a class. Format 2 made ids from names and numbers, so one id can have several
// listings, of different children. Each becomes an enrolment with an id of its own.
// All that an import wrote of a pupil whose school id it knew was a move, so such a move is a listing too.
struct Listing : Edit {
    QString id;
    // A pupil's; empty for a class.
    QJsonObject pupil;
    // Of a move: the listing that it moved.
    QString moved = {};

    [[nodiscard]] QString text(QLatin1StringView name) const { return pupil[name].toString(); }
};

// Whose a row is.
struct Owner {
    QString id;
    // The less, the surer. Another file may be surer of the same row.
    qint64 guess = 0;
};

class Ids {
public:
    // By counter.
    explicit Ids(const QList<Edit>& edits);

    // Of a row that names `formerId`. It is the last listing that the row's own device made, or else the
    // last that the device can have seen.
    [[nodiscard]] Owner ownerOf(const QString& formerId, const Place& place) const;
    // The same for a round or an answer, which a teacher may have given to another pupil.
    [[nodiscard]] Owner playerOf(const QString& formerId, const Place& place, const QString& round) const;

    // By counter.
    [[nodiscard]] const QList<Listing>& listings() const { return m_listings; }
    [[nodiscard]] QList<Listing> listingsOf(const QString& formerId) const;
    // The one that stands for all the ids that were said to be one child.
    [[nodiscard]] QString rootOf(QString formerId) const;

private:
    void addListing(const Edit& edit);
    void addMove(const Edit& edit);
    [[nodiscard]] const Listing& listingFor(const QString& formerId, const Place& place) const;

    QList<Listing> m_listings;
    QHash<QString, QList<qsizetype>> m_places;
    QHash<QString, QString> m_parents;
    // By round: where it was last reassigned.
    QHash<QString, Place> m_reassigned;
};

} // namespace numberyard::former
