#pragma once

#include "school/enrolment.h"

namespace numberyard {

// Those of the enrolment's joiners who are most likely to have come from another class.
QList<Enrolment::Likely> likelyMoversIn(const Register& book, const QList<Listed>& list,
                                        const Enrolment& enrolment);

} // namespace numberyard
