#pragma once

#include <QLocale>
#include <QRegularExpression>

namespace numberyard::paper {

// A CSV file that a spreadsheet in that locale opens rightly.
class CsvTable {
public:
    explicit CsvTable(const QLocale& locale);

    // For whatever a user typed. An apostrophe is the one mark that every spreadsheet leaves as text.
    [[nodiscard]] QString guarded(const QString& typed) const;
    [[nodiscard]] QString decimal(double value) const;
    void add(QStringList cells);

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

private:
    QRegularExpression m_dateWords;
    bool m_decimalComma = false;
    QChar m_separator;
    // Without the byte order mark, Excel takes the file for the system's old code page.
    QByteArray m_bytes = "\xef\xbb\xbf";
};

} // namespace numberyard::paper
