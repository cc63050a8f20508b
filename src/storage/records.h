#pragma once

#include "learning/attempt.h"

#include <QJsonObject>
#include <QString>

#include <variant>

// What goes into the store and comes out of it.
namespace numberyard {

inline constexpr QLatin1StringView guestPupil("guest");

enum class Shelf : std::uint8_t {
    // This device's choices. Replaced in place, and not merged.
    Preferences,
    // What a pupil has achieved. Appended; the latest counts.
    Progress,
    // A game in the middle of play. Replaced in place.
    Saves,
};

struct DocumentKey {
    Shelf shelf = Shelf::Preferences;
    // Empty for what belongs to the device.
    QString pupil;
    QString topic;

    bool operator==(const DocumentKey&) const = default;
};

inline size_t qHash(const DocumentKey& key, size_t seed = 0) {
    return qHashMulti(seed, static_cast<int>(key.shelf), key.pupil, key.topic);
}

struct Document {
    // 0 when there is none.
    int version = 0;
    QJsonObject body;

    [[nodiscard]] bool exists() const { return version != 0; }
};

struct DocumentWrite {
    DocumentKey key;
    Document document;
};

struct RoundWrite {
    QString pupil;
    QString game;
    QJsonObject settings;
};

struct AnswerWrite {
    QString round;
    Attempt attempt;
};

struct Write {
    // Unique across all devices and launches.
    QString id;
    // For people to read; nothing is ordered or removed by it.
    qint64 wallSeconds = 0;
    std::variant<DocumentWrite, RoundWrite, AnswerWrite> content;
};

struct StoreStatus {
    enum class Trouble : std::uint8_t { None, Restored, Unreadable, NewerFormat, NotSaving };

    Trouble trouble = Trouble::None;
    // The file that was set aside or left alone, or the folder that cannot be written.
    QString path;
    // In the system's words.
    QString cause;

    bool operator==(const StoreStatus&) const = default;
};

} // namespace numberyard
