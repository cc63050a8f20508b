#pragma once

#include "storage/records.h"

namespace numberyard {

class Store;

struct Merged {
    Transfer transfer;
    int newPupils = 0;
};

// Any thread may call it.
Merged mergeInto(Store& store, const QStringList& paths);

} // namespace numberyard
