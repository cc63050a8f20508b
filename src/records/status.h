#pragma once

#include <QList>
#include <QString>

#include <algorithm>
#include <optional>

// What the records have to tell a teacher. school/records_words.h puts it into words.
namespace numberyard {

struct Trouble {
    enum class Kind : std::uint8_t {
        // The records were damaged, and were rebuilt; or nothing of them could be read.
        Restored,
        Lost,
        // Some events come from a newer Numberyard.
        NeedsUpdate,
        // A file still holds a pupil who was erased.
        NotCleared,
        // Another machine's records in the same data folder.
        NeighbourUnread,
        NotBackedUp,
        // With these three, nothing is being saved. With the last two, nothing can be read either.
        NotSaving,
        NewerFormat,
        Unavailable,
    };

    Kind kind = Kind::Restored;
    QString path = {};
    // In the system's words.
    QString cause = {};

    bool operator==(const Trouble&) const = default;
};

struct RecordsStatus {
    // At most one of each kind, the gravest first.
    QList<Trouble> troubles;
    // Something is waiting in memory for the disk to take it.
    bool unwritten = false;

    [[nodiscard]] std::optional<Trouble> find(Trouble::Kind kind) const {
        const auto found = std::ranges::find(troubles, kind, &Trouble::kind);
        return found == troubles.end() ? std::nullopt : std::optional(*found);
    }
    [[nodiscard]] bool has(Trouble::Kind kind) const { return find(kind).has_value(); }
    [[nodiscard]] bool isSaving() const { return isBelow(Trouble::Kind::NotSaving); }
    [[nodiscard]] bool isReadable() const { return isBelow(Trouble::Kind::NewerFormat); }

    bool operator==(const RecordsStatus&) const = default;

private:
    [[nodiscard]] bool isBelow(Trouble::Kind kind) const {
        return troubles.isEmpty() || troubles.first().kind < kind;
    }
};

// How a backup or a merge went.
struct Transfer {
    enum class Fault : std::uint8_t {
        None,
        Unreadable,
        Foreign,
        Damaged,
        Newer,
        Unwritable,
        // The file to be replaced is not a backup; or it is one, and holds what these records have lost.
        InTheWay,
        HoldsMore,
        // This device's records were lost, so there is nothing to back up. The path is the damaged file's.
        Lost,
        // They cannot be used. The cause is empty if that is because they are in a newer format.
        Records,
    };

    Fault fault = Fault::None;
    // The file at fault, and the cause in the system's words.
    QString path = {};
    QString cause = {};
    int newAnswers = 0;
    // The names of the pupils whom a merge erased.
    QStringList erased = {};
    // And of those who lost one enrolment to it, but have another.
    QStringList partlyErased = {};
    // Where a backup put the one that it replaced, because that held what these records lack.
    QString keptAside = {};

    // For records that are not saving.
    static Transfer stoppedBy(const RecordsStatus& status) {
        const Trouble trouble = status.troubles.value(0);
        return {Fault::Records, trouble.path, trouble.cause};
    }
};

} // namespace numberyard
