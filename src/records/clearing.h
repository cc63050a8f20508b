#pragma once

#include "records/device_folder.h"
#include "records/event.h"
#include "records/status.h"

#include <optional>

namespace numberyard {

// Takes what has been erased out of the files other than this device's records. It opens what it needs for
// itself, so any thread may run it.
struct Clearing {
    struct Outcome {
        // The backups' paths and the folders' keys.
        QStringList done;
        std::optional<Trouble> failure;
    };

    QList<Erased> erased;
    // Those that have yet to be cleared of it.
    std::optional<DeviceFolder> own;
    QList<DeviceFolder> others;
    QStringList backups;
    // The erasure is later than the damaged files that this device has set aside.
    bool dropsDamagedFiles = false;

    // It cannot be taken for a backup's path, and is the same wherever the data folder is mounted.
    static QString keyOf(const DeviceFolder& folder) { return folder.name() + u'/'; }

    [[nodiscard]] Outcome run() const;
};

} // namespace numberyard
