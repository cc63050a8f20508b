#pragma once

#include <QString>

namespace numberyard::web {

struct StorageNotice {
    QString text;
    // Nothing is being kept.
    bool grave = false;
};

// For one of the states that page/storage.js names.
StorageNotice storageNoticeOf(const QString& state);

} // namespace numberyard::web
