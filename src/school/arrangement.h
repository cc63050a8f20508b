#pragma once

#include "school/register.h"

namespace numberyard {

// Which enrolments are one child, and where each child is. Both follow from many events, some of which
// cannot be taken back. So an undo says how they should stand, and writes whatever that takes.
struct Arrangement {
    struct Child {
        QStringList ids;
        // As in Identity.
        QString placedIn;
    };

    QList<Child> children;

    // Of the children who differ, before and after. Before, a newcomer counts as a leaver.
    static std::pair<Arrangement, Arrangement> differences(const Register& before, const Register& after);
    // Everyone as they are now, except that those who are still as in `after` are as in `before`.
    static Arrangement takenBack(const Arrangement& before, const Arrangement& after,
                                 const RegisterFacts& facts, const Register& now);

    // What brings the register nearer to it, and nothing once it is there.
    [[nodiscard]] QList<Draft> nextDrafts(const RegisterFacts& facts, const Register& now) const;
};

} // namespace numberyard
