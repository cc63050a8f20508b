#include "school/movers.h"

#include "records/names.h"
#include "school/register.h"

namespace numberyard {

QList<Enrolment::Likely> likelyMoversIn(const Register& book, const QList<Listed>& list,
                                        const Enrolment& enrolment) {
    QMultiHash<QString, Enrolment::Leaver> missing;
    for (const Enrolment::Leaver& each : enrolment.unlisted)
        missing.insert(nameKey(each.name), each);
    QMultiHash<QString, qsizetype> places;
    for (qsizetype place = 0; place < list.size() && !missing.isEmpty(); ++place)
        places.insert(nameKey(list[place].pupil.fullName()), place);

    QList<Enrolment::Likely> likely;
    for (const Enrolment::Newcomer& joiner : enrolment.joiners) {
        const QString name = nameKey(joiner.name);
        if (missing.count(name) != 1 || places.count(name) != 1)
            continue;
        const Enrolment::Likely each{places.value(name), missing.value(name)};
        const bool numberedApart =
            !list[each.place].pupil.schoolId.isEmpty() && !book.identity(each.pupil.id).schoolIds.isEmpty();
        if (each.pupil.classIsListed && !isSameClassName(each.pupil.className, joiner.className) &&
            !numberedApart)
            likely << each;
    }
    return likely;
}

} // namespace numberyard
