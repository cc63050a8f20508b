#pragma once

#include "school/roster/table.h"

#include <QXmlStreamReader>

#include <functional>

namespace numberyard::roster {

class Zip;

// Takes each visible sheet in turn, and says whether it wants another.
using SheetTaker = std::function<bool(const QString& name, const Sheet& sheet)>;

// The part that lists an .xlsx's sheets. Empty if the zip is something else.
[[nodiscard]] QString workbookPart(Zip& zip);
void readXlsx(Zip& zip, const SheetTaker& take);
void readOds(const QByteArray& content, const SheetTaker& take);

// Walks a part of a workbook by local names, since writers differ in prefixes and namespaces.
class Xml {
public:
    explicit Xml(const QByteArray& bytes) : m_reader(bytes) {}

    // To the next token; false at the end.
    bool next();
    // To the next token inside the element that opened at `depth`; false at its end.
    bool nextWithin(int depth) { return next() && m_depth >= depth; }
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] bool opens(QStringView name) const {
        return m_reader.isStartElement() && m_reader.name() == name;
    }
    [[nodiscard]] QString attribute(QStringView name) const;
    [[nodiscard]] QStringView characters() const {
        return m_reader.isCharacters() ? m_reader.text() : QStringView();
    }
    // All the text in the element just opened, which it leaves.
    QString text();

private:
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

} // namespace numberyard::roster
