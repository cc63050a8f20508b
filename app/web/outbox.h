#pragma once

#include "room/room_model.h"

namespace numberyard::web {

// For a page that a hub served, whose records last only as long as its tab. It keeps this device's play in
// the browser until the hub has acknowledged it, and takes up what an earlier tab left. An event counts once
// however often it comes, so two tabs may both send the same.
class Outbox : public QObject {
public:
    Outbox(Records& records, room::RoomModel& room);

private:
    void followRoom();
    void takeUpLeftovers();
    void keepNews();
    void dropUpTo(qint64 position);

    Records& m_records;
    room::RoomModel& m_room;
    // It names the hub, since no other is owed these answers. Empty while there is none.
    QString m_shelf;
    // By the browser's name for each parcel: the journal's position once it was in.
    QMap<QString, qint64> m_parcels;
    qint64 m_position = 0;
    bool m_reading = false;
    bool m_newsSince = false;
};

} // namespace numberyard::web
