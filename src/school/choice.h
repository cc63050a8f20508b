#pragma once

#include <QString>

namespace numberyard {

// A stored value, and what a teacher calls it.
struct Choice {
    QString value;
    QString name;
    // What stands for it in a lesson code, if that is not its place in its list.
    int number = -1;
};

} // namespace numberyard
