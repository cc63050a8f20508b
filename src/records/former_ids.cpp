#include "records/former_ids.h"

#include "base/tokens.h"
#include "records/former_erasures.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace numberyard::former {

Ids::Ids(const QList<Edit>& edits) {
    QSet<QString> numbered;
    for (const Edit& edit : edits) {
        if (edit.field == "listed"_L1 &&
            (edit.subject.startsWith(pupilPrefix) || edit.subject.startsWith(classPrefix))) {
            addListing(edit);
            if (!m_listings.last().text(fields::schoolId).isEmpty())
                numbered << edit.subject;
        } else if (edit.field == fields::schoolClass) {
            if (numbered.contains(edit.subject) && m_places.contains(edit.subject))
                addMove(edit);
        } else if (edit.field == "player"_L1) {
            m_reassigned[edit.subject] = edit.place;
        } else if (edit.field == "same"_L1) {
            if (const QString one = rootOf(edit.subject), other = rootOf(edit.value); one != other)
                m_parents[std::max(one, other)] = std::min(one, other);
            if (numbered.contains(edit.subject) || numbered.contains(edit.value))
                numbered << edit.subject << edit.value;
        }
    }
}

void Ids::addListing(const Edit& edit) {
    const bool pupil = edit.subject.startsWith(pupilPrefix);
    Listing listing{edit, (pupil ? pupilPrefix : classPrefix) + tokenOf(edit.row.toUtf8()),
                    pupil ? objectIn(edit.value.toUtf8()) : QJsonObject()};
    if (pupil && m_places.contains(edit.subject) &&
        listingFor(edit.subject, edit.place).place.device == edit.place.device)
        listing.pupil[listedAgain] = true;
    m_places[edit.subject] << m_listings.size();
    m_listings << listing;
}

void Ids::addMove(const Edit& edit) {
    const Listing& earlier = listingFor(edit.subject, edit.place);
    Listing listing{edit, pupilPrefix + tokenOf(edit.row.toUtf8()), earlier.pupil, earlier.id};
    listing.pupil[fields::schoolClass] = edit.value;
    listing.pupil[listedAgain] = true;
    m_places[edit.subject] << m_listings.size();
    m_listings << listing;
}

const Listing& Ids::listingFor(const QString& formerId, const Place& place) const {
    const QList<qsizetype> places = m_places.value(formerId);
    const Listing* found = &m_listings[places.first()];
    bool own = false;
    for (const qsizetype each : places) {
        const Listing& listing = m_listings[each];
        if (listing.place.counter > place.counter)
            break;
        if (own && listing.place.device != place.device)
            continue;
        found = &listing;
        own = listing.place.device == place.device;
    }
    return *found;
}

Owner Ids::ownerOf(const QString& formerId, const Place& place) const {
    const qsizetype count = m_places.value(formerId).size();
    if (count == 0)
        return formerId.isEmpty() ? Owner{schoolSubject} : Owner{formerId, formerId == guestPupil ? 0 : 2};
    const Listing& listing = listingFor(formerId, place);
    const bool own = listing.place.device == place.device && listing.place.counter <= place.counter;
    return {listing.id, own || count == 1 ? 0 : 1};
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
