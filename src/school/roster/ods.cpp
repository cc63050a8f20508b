#include "school/roster/table_builder.h"
#include "school/roster/workbook.h"

#include <QSet>

namespace numberyard::roster {
namespace {

// A sheet ends with its empty cells and rows repeated up to a million times.
qsizetype repeats(const Xml& xml, QStringView attribute) {
    return static_cast<qsizetype>(std::clamp<qint64>(xml.attribute(attribute).toLongLong(), 1, 2 * mostRows));
}

QString readParagraph(Xml& xml) {
    QString text;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opens(u"s") || xml.opens(u"tab") || xml.opens(u"line-break"))
            text += u' ';
        else if (xml.opens(u"annotation") || xml.opens(u"ruby-text"))
            xml.text();
        else
            text += xml.characters();
    }
    return text;
}

QString readCell(Xml& xml) {
    const QString value = xml.attribute(u"string-value") + xml.attribute(u"value");
    QString text;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        // Deeper paragraphs belong to comments and drawings.
        if (xml.opens(u"p") && xml.depth() == depth + 1)
            text += readParagraph(xml) + u' ';
    }
    return (text.isEmpty() ? value : text.trimmed()).left(TableBuilder::longestCell);
}

void readRow(Xml& xml, TableBuilder& builder) {
    const qsizetype times = repeats(xml, u"number-rows-repeated");
    const QString visibility = xml.attribute(u"visibility");
    qsizetype column = 0;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (!xml.opens(u"table-cell") && !xml.opens(u"covered-table-cell"))
            continue;
        const qsizetype end =
            std::min(column + repeats(xml, u"number-columns-repeated"), TableBuilder::mostColumns);
        const QString text = readCell(xml);
        for (; column < end && !text.isEmpty(); ++column)
            builder.put(column, text);
        column = end;
    }
    builder.endRow(times, visibility == u"filter" || visibility == u"collapse");
}

Sheet readSheet(Xml& xml) {
    TableBuilder builder;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opens(u"table-row"))
            readRow(xml, builder);
    }
    return builder.sheet();
}

} // namespace

void readOds(const QByteArray& content, const SheetTaker& take) {
    QSet<QString> hiddenStyles;
    QString style;
    for (Xml xml(content); xml.next();) {
        if (xml.opens(u"style")) {
            style = xml.attribute(u"name");
        } else if (xml.opens(u"table-properties") && xml.attribute(u"display") == u"false") {
            hiddenStyles << style;
        } else if (xml.opens(u"table") && !hiddenStyles.contains(xml.attribute(u"style-name"))) {
            const QString name = xml.attribute(u"name");
            if (!take(name, readSheet(xml)))
                return;
        }
    }
}

} // namespace numberyard::roster
