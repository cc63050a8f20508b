#include "app/web/outbox.h"

#include "base/tokens.h"
#include "platform/host/page/page.h"
#include "sync/wire/batches.h"

using namespace Qt::StringLiterals;

namespace numberyard::web {
namespace {

struct Parcel {
    Batch batch;
    qint64 position = 0;
};

Parcel ownEventsAfter(const Journal& journal, qint64 position) {
    const QList<HeldEvent> events = journal.events(
        u"position > ? AND events.body IS NOT NULL AND run IN (SELECT id FROM runs WHERE device = ?) "
        "ORDER BY position LIMIT ?"_s,
        {position, journal.setting(u"device"_s), sync::limits::batchEvents});
    const Batch batch = sync::firstToSend(journal, events);
    return {batch, batch.events.isEmpty() ? position : events[batch.events.size() - 1].position};
}

} // namespace

Outbox::Outbox(Records& records, room::RoomModel& room) : QObject(&room), m_records(records), m_room(room) {
    connect(&room, &room::RoomModel::changed, this, &Outbox::followRoom);
    connect(&records, &Records::playChanged, this, &Outbox::keepNews, Qt::QueuedConnection);
}

void Outbox::followRoom() {
    const sync::Member* member = m_room.member();
    const QString shelf = member ? u"outbox/%1/"_s.arg(sync::schoolOf(member->membership().hub)) : QString();
    if (std::exchange(m_shelf, shelf) != shelf) {
        m_parcels.clear();
        takeUpLeftovers();
    }
    if (member && member->state() == sync::Member::State::Removed)
        page::call("dropParcels", {m_shelf});
    else if (member && member->exchange())
        dropUpTo(member->exchange()->acknowledged());
}

void Outbox::takeUpLeftovers() {
    const QJsonObject parcels =
        m_shelf.isEmpty() ? QJsonObject() : page::call("parcels", {m_shelf}).toObject();
    if (parcels.isEmpty())
        return;
    const auto position = std::make_shared<qint64>();
    const auto takeIn = [parcels, position](Journal& journal) {
        for (const auto parcel : parcels)
            journal.take(sync::batchIn(objectIn(parcel.toString().toUtf8())).value_or(Batch{}));
        *position = journal.file().value(u"SELECT max(position) FROM events"_s).toLongLong();
    };
    m_records.take(takeIn, this, [this, parcels, position](const Transfer& transfer) {
        if (transfer.fault != Transfer::Fault::None)
            return;
        for (const QString& name : parcels.keys())
            m_parcels[name] = *position;
        followRoom();
    });
}

void Outbox::keepNews() {
    m_newsSince = m_reading;
    if (m_shelf.isEmpty() || std::exchange(m_reading, true))
        return;
    sync::askJournal(
        m_records, this,
        [after = m_position](const Journal& journal) { return ownEventsAfter(journal, after); },
        [this](const std::optional<Parcel>& parcel) {
            m_reading = false;
            const QString name = m_shelf + randomToken();
            if (parcel && !parcel->batch.events.isEmpty() && !m_shelf.isEmpty() &&
                page::call("keepParcel",
                           {name, QString::fromUtf8(bytesOf(sync::wireOf(parcel->batch).toObject()))})
                    .toBool()) {
                m_parcels[name] = m_position = parcel->position;
                m_newsSince = true;
                followRoom();
            }
            if (m_newsSince)
                keepNews();
        });
}

void Outbox::dropUpTo(qint64 position) {
    m_parcels.removeIf([position](auto parcel) {
        if (parcel.value() > position)
            return false;
        page::call("dropParcels", {parcel.key()});
        return true;
    });
}

} // namespace numberyard::web
