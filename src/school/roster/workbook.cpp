#include "school/roster/workbook.h"

#include "school/roster/refusals.h"

namespace numberyard::roster {

bool Xml::next() {
    constexpr int deepest = 100;
    if (m_reader.atEnd())
        return false;
    m_reader.readNext();
    m_depth += static_cast<int>(m_reader.isStartElement()) - static_cast<int>(m_reader.isEndElement());
    // No spreadsheet has a DTD, whose entities could swell past the limit.
    if (m_reader.hasError() || m_reader.isDTD() || m_depth > deepest)
        refuse(Cause::Damaged);
    return true;
}

QString Xml::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_reader.attributes();
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

QString Xml::text() {
    QString all;
    for (const int element = m_depth; nextWithin(element);)
        all += characters();
    return all;
}

} // namespace numberyard::roster
