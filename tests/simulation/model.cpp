#include "simulation/model.h"

#include "records/timeline.h"

namespace numberyard::simulation {

bool Model::isKnowablyBefore(qsizetype one, qsizetype other) const {
    if (one >= other)
        return false;
    const Moment& earlier = moments[one];
    const Moment& later = moments[other];
    if (later.knows(earlier.stamp))
        return true;
    const Time latest = earlier.wild ? earlier.seen : earlier.time;
    return !later.wild && latest > 0 && latest + (2 * worstError) + clockTolerance < later.time;
}

} // namespace numberyard::simulation
