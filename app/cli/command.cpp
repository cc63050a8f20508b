#include "app/cli/command.h"

using namespace Qt::StringLiterals;

namespace numberyard::cli {

double Arguments::number(const QString& name, double least, double most) const {
    bool valid = false;
    // Half the world writes 0,9.
    const double value = m_parser.value(name).replace(u',', u'.').toDouble(&valid);
    if (!valid || std::isnan(value) || value < least || value > most)
        refuse(name, u"a number from %1 to %2"_s.arg(least).arg(most));
    return value;
}

std::uint64_t Arguments::whole(const QString& name, std::uint64_t least, std::uint64_t most) const {
    bool valid = false;
    const std::uint64_t value = m_parser.value(name).toULongLong(&valid);
    if (!valid || value < least || value > most)
        refuse(name, u"a whole number from %1 to %2"_s.arg(least).arg(most));
    return value;
}

void Arguments::refuse(const QString& name, const QString& wanted) const {
    throw BadInput(u"--%1 must be %2, not \"%3\"."_s.arg(name, wanted, m_parser.value(name).trimmed()));
}

} // namespace numberyard::cli
