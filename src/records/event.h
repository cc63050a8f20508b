#pragma once

#include <QJsonObject>
#include <QList>

#include <functional>

// What the journal is made of. docs/storage.md describes each type's body.
namespace numberyard {

// Microseconds since 1970.
using Time = qint64;
using Clock = std::function<Time()>;

inline constexpr Time oneSecond = 1000000;
inline constexpr Time oneDay = 86400 * oneSecond;
inline constexpr Time oneYear = 365 * oneDay;
// Beyond any clock, and within what a JSON number holds exactly.
inline constexpr Time latestTime = 250 * oneYear;

Time systemClock();
inline int dayOf(Time time) {
    return static_cast<int>(time / oneDay);
}

// Subjects that are not a pupil's or a class's id.
inline constexpr QLatin1StringView guestPupil("guest");
inline constexpr QLatin1StringView schoolSubject("school");
// It has only this device's own choices, and no events.
inline constexpr QLatin1StringView deviceSubject("device");

namespace types {
// Play, which is folded for one subject at a time.
inline constexpr QLatin1StringView round("round");
inline constexpr QLatin1StringView answer("answer");
inline constexpr QLatin1StringView progress("progress");
inline constexpr QLatin1StringView roundCopy("round-copy");
// The register, which is folded whole.
inline constexpr QLatin1StringView enrolment("enrolment");
inline constexpr QLatin1StringView schoolClass("class");
inline constexpr QLatin1StringView edit("edit");
inline constexpr QLatin1StringView link("link");
inline constexpr QLatin1StringView assignment("assignment");
inline constexpr QLatin1StringView formerErasure("former-erasure");
// What the journal itself acts on.
inline constexpr QLatin1StringView erasure("erasure");
inline constexpr QLatin1StringView doubt("doubt");

// Of every type.
inline constexpr int version = 1;

bool isPlay(const QString& type);
// False for what a newer Numberyard wrote, which is kept and passed on unread.
bool isKnown(const QString& type, int eventVersion);
} // namespace types

// A stretch of one device's sequence numbers, written by one process. Its id is random, so a cloned or
// restored disk that reuses a number still never reuses an event's id.
struct Run {
    qint64 id = 0;
    QString school = {};
    QString device = {};
    qint64 begins = 0;
    // Every event up to this one is held, or has been erased.
    qint64 through = 0;
    qint64 highest = 0;
    // The latest of its events' times, and what the device's own clock read then; 0 if that is not known.
    Time time = 0;
    Time clock = 0;
};

// An event's id, which is its run and sequence number, and its time.
struct Stamp {
    qint64 run = 0;
    qint64 sequence = 0;
    Time time = 0;

    bool operator==(const Stamp&) const = default;
};

struct JournalEvent {
    Stamp stamp = {};
    // How far the time was put ahead of the device's clock, to come after all that the device held.
    Time lead = 0;
    QString type = {};
    int version = types::version;
    // Whom it is about, and whose erasure takes it.
    QString subject = {};
    // The id of the row of format 2 that it was made from, if any.
    QString formerRow = {};
    // A JSON object.
    QByteArray body = {};

    [[nodiscard]] QJsonObject json() const;
    // SQLite cannot see a changed value.
    [[nodiscard]] qint64 checksum() const;
};

// An event that has not been written yet.
struct Draft {
    QString type;
    QString subject;
    QJsonObject body;
    // By this device's clock. Records fills it in.
    Time made = 0;
};

// Events on their way from one journal to another, in the order that the first took them in.
struct Batch {
    // Those of the events; and those whose `through` the receiver may now take on trust.
    QList<Run> runs;
    QList<JournalEvent> events;
};

// Everything of a subject's, or only one round.
struct Erased {
    QString subject;
    QString round = {};

    bool operator==(const Erased&) const = default;
};

inline size_t qHash(const Erased& erased, size_t seed = 0) {
    return qHashMulti(seed, erased.subject, erased.round);
}

Draft erasureOf(const QList<Erased>& erased);
QList<Erased> erasedBy(const QJsonObject& erasure);

QByteArray bytesOf(const QJsonObject& json);
QJsonObject objectIn(const QByteArray& bytes);
QStringList textsIn(const QJsonValue& array);
qint64 checksumOf(QByteArrayView bytes);

} // namespace numberyard
