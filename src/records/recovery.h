#pragma once

#include "records/author.h"
#include "records/device_folder.h"

#include <memory>

// Puts new records in the place of missing, old or damaged ones. Everything here throws FileError.
namespace numberyard {

// With no damage, it migrates what is there, or else inherits the most recently used neighbour's. The old
// file is replaced only once the new one has been checked. Callers hold the folder's lock.
void rebuildRecords(const DeviceFolder& folder, Author& author, const std::optional<FileError>& damage);
// What they would be, in a file with no name, for a folder that cannot be written.
std::unique_ptr<Connection> standInFor(const DeviceFolder& folder, const Clock& clock);

// During `work`, no other process rebuilds the folder's records. It is a lock that the system holds on an
// empty file, so a crash leaves none behind.
void withFolderLocked(const DeviceFolder& folder, const std::function<void()>& work);

} // namespace numberyard
