#pragma once

#include "records/journal.h"

#include <optional>

// What a device keeps for itself, outside the journal. It is replaced in place, and never merged.
namespace numberyard {

enum class Shelf : std::uint8_t {
    // Choices made on this device.
    Preferences,
    // What has been achieved. This one is in the journal, and travels.
    Progress,
    // A game in the middle of play.
    Saves,
};

struct DocumentKey {
    Shelf shelf = Shelf::Preferences;
    QString topic;

    bool operator==(const DocumentKey&) const = default;
};

inline size_t qHash(const DocumentKey& key, size_t seed = 0) {
    return qHashMulti(seed, static_cast<int>(key.shelf), key.topic);
}

struct Document {
    // 0 when there is none.
    int version = 0;
    QJsonObject body;

    [[nodiscard]] bool exists() const { return version != 0; }

    bool operator==(const Document&) const = default;
};

struct Shelved {
    QString subject;
    DocumentKey key;
    Document document;

    bool operator==(const Shelved&) const = default;
};

namespace shelves {

// Where a device keeps the teacher's PIN.
DocumentKey pinKey();
// A PIN that has been forgotten leaves one too.
bool hasPinRecord(const Journal& journal);
// Without its count of wrong tries.
std::optional<Shelved> pinIn(const Journal& journal);

// Of one subject, or else of all.
QList<Shelved> read(const Journal& journal, const QString& subject = {});
// It passes over anything of an erased pupil's.
void put(Journal& journal, const Shelved& shelved);

} // namespace shelves
} // namespace numberyard
