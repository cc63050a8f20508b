#include "sync/calling.h"

#include "school/pupil.h"

namespace numberyard::sync {

QStringList picturesOf(const Link& link) {
    // The first so many, so that a release which adds to them still agrees with this one.
    constexpr int choices = 40;
    static const QStringList all = pupilPictures();
    QStringList names;
    for (const int place : link.cipher().pictures(choices))
        names << all.at(place);
    return names;
}

} // namespace numberyard::sync
