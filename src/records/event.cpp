#include "records/event.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// FNV-1a, a value at a time. Qt's checksum has only 16 bits, and its hashes differ between machines.
class Checksum {
public:
    void add(qint64 value) {
        for (const int shift : {0, 32})
            mix(static_cast<quint32>(value >> shift));
    }

    void add(QStringView text) {
        for (const QChar unit : text)
            mix(unit.unicode());
        mix(0);
    }

    void add(QByteArrayView bytes) {
        for (const char byte : bytes)
            mix(static_cast<quint8>(byte));
    }

    [[nodiscard]] qint64 result() const { return m_state >> 1; }

private:
    void mix(quint32 value) { m_state = (m_state ^ value) * 16777619U; }

    quint32 m_state = 2166136261U;
};

} // namespace

Time systemClock() {
    return std::clamp<Time>(QDateTime::currentMSecsSinceEpoch() * 1000, 1, latestTime - oneYear);
}

bool types::isPlay(const QString& type) {
    return type == answer || type == round || type == progress || type == roundCopy;
}

bool types::isKnown(const QString& type, int eventVersion) {
    constexpr std::array others{enrolment,  schoolClass,   edit,    link,
                                assignment, formerErasure, erasure, doubt};
    return eventVersion == version && (isPlay(type) || std::ranges::count(others, type) > 0);
}

QJsonObject JournalEvent::json() const {
    return objectIn(body);
}

qint64 JournalEvent::checksum() const {
    Checksum sum;
    for (const qint64 number : {stamp.run, stamp.sequence, stamp.time, lead, qint64{version}})
        sum.add(number);
    for (const QString* text : {&type, &subject, &formerRow})
        sum.add(*text);
    sum.add(body);
    return sum.result();
}

Draft erasureOf(const QList<Erased>& erased) {
    QJsonArray list;
    for (const auto& [subject, round] : erased)
        list << QJsonObject{{u"subject"_s, subject}, {u"round"_s, round}};
    return {types::erasure, schoolSubject, {{u"erased"_s, list}}};
}

QList<Erased> erasedBy(const QJsonObject& erasure) {
    QList<Erased> erased;
    const QJsonArray list = erasure["erased"_L1].toArray();
    for (const auto each : list)
        erased << Erased{each["subject"_L1].toString(), each["round"_L1].toString()};
    return erased;
}

QByteArray bytesOf(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject objectIn(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

QStringList textsIn(const QJsonValue& array) {
    return array.toVariant().toStringList();
}

qint64 checksumOf(QByteArrayView bytes) {
    Checksum sum;
    sum.add(bytes);
    return sum.result();
}

} // namespace numberyard
