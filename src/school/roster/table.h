#pragma once

#include <QStringList>

#include <functional>
#include <stdexcept>

namespace numberyard::roster {

// Why a list cannot be read, and what to do about it: one translated line.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& text) : std::runtime_error(text.toStdString()) {}
    [[nodiscard]] QString text() const { return QString::fromUtf8(what()); }
};

// The text of the Refusal that the work throws, or nothing.
QString refusalOf(const std::function<void()>& work);

// Rows differ in length, and a run of empty ones is kept as one.
using Table = QList<QStringList>;

// Where a row of a table stood in its file.
struct Origin {
    // From 1, as a spreadsheet numbers it.
    qint64 number = 0;
    bool hidden = false;
};

struct Sheet {
    Table table;
    // One for each row.
    QList<Origin> origins;
    // Empty outside a workbook.
    QString name = {};
    // It has more rows than were kept.
    bool tooLong = false;
};

// All that a file, or a paste, holds.
struct Source {
    // The first is the one to import. It is never empty.
    QList<Sheet> sheets;
    // Empty for Unicode, which needs no guessing.
    QString encoding = {};
    // The workbook was too large to read to its end.
    bool cutShort = false;

    [[nodiscard]] const Table& table() const { return sheets.constFirst().table; }
};

// Each throws a Refusal.
[[nodiscard]] QByteArray bytesOf(const QString& path);
// It goes by content, never by a file's name. `encoding` is one of encodings(), in place of a guess.
[[nodiscard]] Source readBytes(const QByteArray& bytes, const QString& encoding = {});
[[nodiscard]] Source readPasted(const QString& text);

} // namespace numberyard::roster
