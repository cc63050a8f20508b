#include "records/former_register.h"

#include "base/tokens.h"
#include "records/names.h"
#include "records/register_facts.h"

#include <QJsonArray>
#include <QSet>

using namespace Qt::StringLiterals;

namespace numberyard::former {
namespace {

// The times of links, which are older than any of format 3. In format 2, "same" beat "apart" whenever said.
constexpr Time inferred = 0;
constexpr Time saidApart = 1;
constexpr Time saidSame = 2;

QString keyOf(const Listing& listing) {
    return nameKey(fullNameIn(listing.pupil));
}

class Converter {
public:
    Converter(const QList<Edit>& edits, const Ids& ids, const Dates& dates)
        : m_edits(edits), m_ids(ids), m_dates(dates) {}

    QList<JournalEvent> convert() {
        for (const Listing& listing : m_ids.listings())
            addListing(listing);
        for (const Edit& edit : m_edits)
            addEdit(edit);
        keepNamesakesApart();
        return m_events;
    }

private:
    void addListing(const Listing& listing) {
        const Time time = m_dates.of(listing.place);
        QJsonObject body = listing.pupil;
        body["list"_L1] = tokenOf(listing.batch().toUtf8());
        body["former"_L1] = QJsonObject{{u"id"_s, listing.subject},
                                        {u"device"_s, listing.place.device},
                                        {u"counter"_s, listing.place.counter}};
        if (listing.id.startsWith(classPrefix)) {
            body[fields::name] = listing.value;
            m_events << eventOf(listing.row, time, {types::schoolClass, listing.id, body});
            return;
        }
        const Owner schoolClass = m_ids.ownerOf(listing.text(fields::schoolClass), listing.place);
        body[fields::schoolClass] = schoolClass.id;
        m_events << eventOf(listing.row, time, {types::enrolment, listing.id, body}, schoolClass.guess);
        if (!listing.moved.isEmpty()) {
            m_events << eventOf(listing.row, saidSame, linkOf(listing.moved, listing.id, links::same));
            return;
        }
        // Any move in the same file beat it.
        Time& placed = m_listed[m_ids.rootOf(listing.subject)];
        placed = std::max(placed, time);
        m_members[schoolClass.id] << keyOf(listing) << listing.subject;
        completeName(listing, time);
    }

    // A later list that gave a pupil's family name listed them again.
    void completeName(const Listing& listing, Time time) {
        for (const Listing& earlier : m_ids.listingsOf(listing.subject)) {
            if (earlier.place.counter >= listing.place.counter || !earlier.text("family"_L1).isEmpty() ||
                listing.text("family"_L1).isEmpty() || !shareAWord(keyOf(earlier), keyOf(listing)) ||
                (earlier.place.device != listing.place.device &&
                 earlier.text(fields::schoolClass) != listing.text(fields::schoolClass)))
                continue;
            const QJsonObject naming{{u"given"_s, listing.text("given"_L1)},
                                     {u"family"_s, listing.text("family"_L1)}};
            addLink(listing, earlier, links::same, saidSame);
            // Dated so that any rename beats it.
            m_events << eventOf(listing.row + u"/name"_s, std::min(time, saidSame),
                                editOf(listing.id, fields::name, naming));
        }
    }

    void addEdit(const Edit& edit) {
        // A move that is a listing too is said of the one before it.
        const Place place{edit.place.device,
                          edit.place.counter - (edit.field == fields::schoolClass ? 1 : 0)};
        const Owner owner = m_ids.ownerOf(edit.subject, place);
        const bool same = edit.field == "same"_L1;
        if (edit.field == "erased"_L1) {
            addErasure(edit);
        } else if (same || (edit.field.startsWith("apart."_L1) && edit.value == u'1')) {
            const Owner other = m_ids.ownerOf(same ? edit.value : edit.field.section(u'.', 1), edit.place);
            m_events << eventOf(edit.row, same ? saidSame : saidApart,
                                linkOf(owner.id, other.id, same ? links::same : links::apart),
                                owner.guess + other.guess);
        } else if (edit.field != "listed"_L1 && edit.field != "player"_L1) {
            addSetting(edit, owner);
        }
    }

    void addSetting(const Edit& edit, Owner owner) {
        const bool ofClass = edit.subject.startsWith(classPrefix);
        QJsonValue value = edit.value;
        if (edit.field.startsWith(fields::support) || edit.field.startsWith(fields::hide)) {
            value = edit.value == u'1';
        } else if (edit.field == fields::name && !ofClass) {
            value = objectIn(edit.value.toUtf8());
        } else if (edit.field == fields::schoolClass) {
            const Owner target = m_ids.ownerOf(edit.value, edit.place);
            value = target.id;
            owner.guess += target.guess;
        }
        const Time time = timeOf(edit);
        m_events << eventOf(edit.row + u"/edit"_s, time, editOf(owner.id, edit.field, value), owner.guess);
        if (!ofClass || edit.field != fields::name)
            return;
        // The same class, made on another device too, was renamed with it. Next year's of that name was not.
        for (const Listing& twin : m_ids.listingsOf(edit.subject)) {
            const QSet<QString> ours = m_members.value(owner.id);
            const QSet<QString> theirs = m_members.value(twin.id);
            if (twin.id != owner.id && (ours.isEmpty() || theirs.isEmpty() || ours.intersects(theirs)))
                m_events << eventOf(edit.row + u'/' + twin.id, time, editOf(twin.id, edit.field, value));
        }
    }

    // After each edit of the same thing that it beat in this file, unless the dates show that it came first.
    Time timeOf(const Edit& edit) {
        const QString root = m_ids.rootOf(edit.subject);
        Time time = std::max(m_dates.of(edit.place), saidSame + 1);
        if (edit.field == fields::schoolClass)
            time = std::max(time, m_listed.value(root) + 1);
        QList<std::pair<Place, Time>>& earlier = m_said[{root, edit.field}];
        for (const auto& [place, then] : std::as_const(earlier)) {
            if (!m_dates.isSurelyBefore(edit.place, place))
                time = std::max(time, then + 1);
        }
        earlier << std::pair(edit.place, time);
        return time;
    }

    // It names the eraser, and then the device whose first listings the eraser is known to have held.
    void addErasure(const Edit& erasure) {
        const QString root = m_ids.rootOf(erasure.subject);
        QStringList ids{erasure.subject};
        QStringList devices{erasure.place.device};
        QSet<QString> listers;
        bool classErased = false;
        for (const Edit& edit : m_edits) {
            classErased = classErased || (edit.field == "erased"_L1 && edit.subject.startsWith(classPrefix));
            if (edit.place.counter > erasure.place.counter)
                continue;
            if (edit.field == "listed"_L1)
                listers << edit.place.device;
            if (edit.field == "same"_L1 && edit.place.device == erasure.place.device &&
                m_ids.rootOf(edit.subject) == root)
                ids << edit.subject << edit.value;
        }
        // Every class that it can have known was made on one device, so the pupil was that device's.
        if (listers.size() == 1 && !classErased)
            devices << *listers.cbegin();
        ids.removeDuplicates();
        devices.removeDuplicates();
        const QJsonObject body{{u"ids"_s, QJsonArray::fromStringList(ids)},
                               {u"devices"_s, QJsonArray::fromStringList(devices)},
                               {u"counter"_s, erasure.place.counter}};
        m_events << eventOf(erasure.row + u'/' + tokenOf(bytesOf(body)), inferred,
                            {types::formerErasure, schoolSubject, body});
    }

    // Format 3 joins the namesakes in a class unless it is told not to.
    void keepNamesakesApart() {
        QHash<QString, QList<Listing>> namesakes;
        QList<std::pair<Listing, Listing>> pairs;
        QHash<QString, int> renumbered;
        for (const Listing& listing : m_ids.listings()) {
            if (listing.pupil.isEmpty() || !listing.moved.isEmpty())
                continue;
            QList<Listing>& known = namesakes[keyOf(listing)];
            for (const Listing& earlier : std::as_const(known)) {
                if (earlier.batch() == listing.batch() ||
                    m_ids.rootOf(earlier.subject) == m_ids.rootOf(listing.subject))
                    continue;
                pairs << std::pair(earlier, listing);
                renumbered[listing.batch()] += isRenumbering(earlier, listing) ? 1 : 0;
            }
            known << listing;
        }
        for (const auto& [earlier, later] : std::as_const(pairs)) {
            // One class imported again with another kind of id.
            if (isRenumbering(earlier, later) && renumbered[later.batch()] > 1)
                continue;
            const bool oneDevice = earlier.place.device == later.place.device;
            const bool oneClass = earlier.text(fields::schoolClass) == later.text(fields::schoolClass);
            if (oneDevice && oneClass && !isRenumbering(earlier, later))
                addLink(earlier, later, links::apart, inferred);
            else if (oneDevice || !oneClass || !madeItsClass(earlier) || !madeItsClass(later))
                addLink(earlier, later, links::unsure, inferred);
        }
    }

    static bool isRenumbering(const Listing& one, const Listing& other) {
        return one.text(fields::schoolClass) == other.text(fields::schoolClass) &&
               !one.text(fields::schoolId).isEmpty() && !other.text(fields::schoolId).isEmpty();
    }

    // If it did not, its device had merged the class, and may have seen a namesake there.
    [[nodiscard]] bool madeItsClass(const Listing& listing) const {
        return std::ranges::any_of(
            m_ids.listingsOf(listing.text(fields::schoolClass)),
            [&](const Listing& each) { return each.place.device == listing.place.device; });
    }

    void addLink(const Listing& one, const Listing& other, const QString& state, Time time) {
        m_events << eventOf(one.row + u'/' + other.row, time, linkOf(one.id, other.id, state));
    }

    const QList<Edit>& m_edits;
    const Ids& m_ids;
    const Dates& m_dates;
    QList<JournalEvent> m_events;
    // By former id.
    QHash<QString, Time> m_listed;
    QHash<std::pair<QString, QString>, QList<std::pair<Place, Time>>> m_said;
    // By class: the names and former ids that were listed in it.
    QHash<QString, QSet<QString>> m_members;
};

} // namespace

JournalEvent eventOf(const QString& row, Time time, const Draft& draft, qint64 guess) {
    QJsonObject body = draft.body;
    if (guess != 0)
        body["guess"_L1] = guess;
    return {.stamp = {.time = time},
            .type = draft.type,
            .subject = draft.subject,
            .formerRow = draft.type.front() + row,
            .body = bytesOf(body)};
}

QList<JournalEvent> registerEvents(const QList<Edit>& edits, const Ids& ids, const Dates& dates) {
    return Converter(edits, ids, dates).convert();
}

} // namespace numberyard::former
