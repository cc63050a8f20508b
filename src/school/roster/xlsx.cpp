#include "school/roster/table_builder.h"
#include "school/roster/workbook.h"
#include "school/roster/zip.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// The text of a shared or inline string, which may come in runs.
QString readString(Xml& xml) {
    // How Excel writes a control character, such as half of a line break.
    static const QRegularExpression control(u"_x00[01][0-9A-Fa-f]_"_s);
    QString text;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opens(u"t"))
            text += xml.text();
        else if (xml.opens(u"rPh")) // A guide to pronunciation.
            xml.text();
    }
    text.truncate(TableBuilder::longestCell);
    return text.contains(u'_') ? text.replace(control, u" "_s) : text;
}

QStringList sharedStrings(const QByteArray& part) {
    QStringList strings;
    for (Xml xml(part); !part.isEmpty() && xml.next();) {
        if (xml.opens(u"si"))
            strings << readString(xml);
        if (strings.size() > mostRows * TableBuilder::mostColumns)
            refuse(Cause::TooManyRows);
    }
    return strings;
}

// An id must read the same however its number was written: 1001, 1001.0 or 1.001E3.
QString plainNumber(const QString& text) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    const bool whole = valid && std::abs(value) < 1e15 && value == std::floor(value);
    return whole ? QString::number(static_cast<qint64>(value)) : text;
}

QString readCell(Xml& xml, const QStringList& shared) {
    const QString type = xml.attribute(u"t");
    QString value;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opens(u"v"))
            value = xml.text();
        else if (xml.opens(u"is"))
            value = readString(xml);
    }
    if (value.isEmpty() || type == u"e")
        return {};
    if (type != u"s")
        return type.isEmpty() || type == u"n" ? plainNumber(value) : value;
    const int index = value.toInt();
    if (index < 0 || index >= shared.size())
        refuse(Cause::Damaged);
    return shared[index];
}

// "C7" gives 2. A cell need not say where it is, which gives -1.
qsizetype columnOf(const QString& reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3).toUpper()) {
        if (letter >= u'A' && letter <= u'Z')
            column = (26 * column) + (letter.unicode() - u'A') + 1;
    }
    return column - 1;
}

void readRow(Xml& xml, const QStringList& shared, TableBuilder& builder) {
    const QString hidden = xml.attribute(u"hidden");
    qsizetype column = -1;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (!xml.opens(u"c"))
            continue;
        const qsizetype stated = columnOf(xml.attribute(u"r"));
        column = stated < 0 ? column + 1 : stated;
        builder.put(column, readCell(xml, shared));
    }
    builder.endRow(1, hidden == u"1" || hidden == u"true");
}

Sheet readSheet(const QByteArray& part, const QStringList& shared) {
    TableBuilder builder;
    for (Xml xml(part); xml.next();) {
        if (!xml.opens(u"row"))
            continue;
        // Empty rows are left out of the file.
        if (const int number = xml.attribute(u"r").toInt(); number > 0)
            builder.skipTo(number);
        readRow(xml, shared, builder);
    }
    return builder.sheet();
}

// The parts that one part refers to, by the relationship's id and by the last word of its type.
struct Relations {
    QMap<QString, QString> byId;
    QMap<QString, QString> byType;
};

// An empty `part` is the package itself.
Relations relationsOf(Zip& zip, const QString& part) {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QByteArray list = zip.unpack(folder + u"_rels/"_s + part.mid(folder.size()) + u".rels"_s);
    Relations relations;
    for (Xml xml(list); !list.isEmpty() && xml.next();) {
        if (!xml.opens(u"Relationship"))
            continue;
        const QString target = xml.attribute(u"Target");
        const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
        relations.byId.insert(xml.attribute(u"Id"), path);
        relations.byType.insert(xml.attribute(u"Type").section(u'/', -1), path);
    }
    return relations;
}

} // namespace

QString workbookPart(Zip& zip) {
    const QString part = relationsOf(zip, {}).byType.value(u"officeDocument"_s, u"xl/workbook.xml"_s);
    if (!zip.has(part) || !part.endsWith(u".xml"))
        return {};
    // Word and PowerPoint have a main part too.
    Xml xml(zip.unpack(part));
    while (xml.depth() == 0 && xml.next()) {
    }
    return xml.opens(u"workbook") ? part : QString();
}

void readXlsx(Zip& zip, const SheetTaker& take) {
    const QString workbook = workbookPart(zip);
    const Relations parts = relationsOf(zip, workbook);
    const QStringList shared =
        sharedStrings(zip.unpack(parts.byType.value(u"sharedStrings"_s, u"xl/sharedStrings.xml"_s)));
    for (Xml xml(zip.unpack(workbook)); xml.next();) {
        if (!xml.opens(u"sheet") || xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive))
            continue;
        const QByteArray part = zip.unpack(parts.byId.value(xml.attribute(u"id")));
        if (!take(xml.attribute(u"name"), readSheet(part, shared)))
            return;
    }
}

} // namespace numberyard::roster
