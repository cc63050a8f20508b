#include "records/former_ids.h"

#include "base/tokens.h"
#include "records/register_facts.h"

using namespace Qt::StringLiterals;

namespace numberyard::former {

Ids::Ids(const QList<Edit>& edits) {
    for (const Edit& edit : edits) {
        const bool pupil = edit.subject.startsWith(pupilPrefix);
        if (edit.field == "listed"_L1 && (pupil || edit.subject.startsWith(classPrefix))) {
            m_places[edit.subject] << m_listings.size();
            m_listings << Listing{edit, (pupil ? pupilPrefix : classPrefix) + tokenOf(edit.row.toUtf8()),
                                  pupil ? objectIn(edit.value.toUtf8()) : QJsonObject()};
        } else if (edit.field == "player"_L1) {
            m_reassigned[edit.subject] = edit.place;
        } else if (edit.field == "same"_L1) {
            if (const QString one = rootOf(edit.subject), other = rootOf(edit.value); one != other)
                m_parents[std::max(one, other)] = std::min(one, other);
        }
    }
}

Owner Ids::ownerOf(const QString& formerId, const Place& place) const {
    const QList<qsizetype> places = m_places.value(formerId);
    if (places.isEmpty())
        return formerId.isEmpty() ? Owner{schoolSubject} : Owner{formerId, formerId == guestPupil ? 0 : 2};
    Owner owner{m_listings[places.first()].id, places.size() > 1 ? 1 : 0};
    for (const qsizetype each : places) {
        const Listing& listing = m_listings[each];
        if (listing.place.counter > place.counter)
            break;
        if (listing.place.device == place.device)
            return {listing.id};
        owner.id = listing.id;
    }
    return owner;
}

// Format 2 rewrote a reassigned round's rows, so a file that has not heard of it tells them differently.
Owner Ids::playerOf(const QString& formerId, const Place& place, const QString& round) const {
    const auto moved = m_reassigned.constFind(round);
    return moved == m_reassigned.cend() ? ownerOf(formerId, place)
                                        : Owner{ownerOf(formerId, *moved).id, -1 - moved->counter};
}

QList<Listing> Ids::listingsOf(const QString& formerId) const {
    QList<Listing> found;
    for (const qsizetype each : m_places.value(formerId))
        found << m_listings[each];
    return found;
}

QString Ids::rootOf(QString formerId) const {
    while (m_parents.contains(formerId))
        formerId = m_parents[formerId];
    return formerId;
}

} // namespace numberyard::former
