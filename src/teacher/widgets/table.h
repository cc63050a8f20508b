#pragma once

#include <QList>
#include <QString>

#include <optional>

// What one of the desk's tables holds. The same value is drawn, read aloud and exported.
namespace numberyard::teacher {

enum class Tone : std::uint8_t { Plain, Quiet, Accent, Good, Fair, Poor };

struct Cell {
    QString text = {};
    // What it is sorted by, and what a spreadsheet gets.
    std::optional<double> number = {};
    Tone tone = Tone::Plain;
    // One of these may come before the text: an Art name, or one of the common icons.
    QString picture = {};
    QString icon = {};
    // A second line, in softer type.
    QString note = {};
    // The length of a bar beside the text, 0 to 1, if it has one.
    double share = -1;
    // For a screen reader and a spreadsheet, where neither the text nor the number would do.
    QString words = {};
    // In a paired column, the baseline that `number` is compared with.
    std::optional<double> before = {};
    // It has a star in its corner.
    bool starred = false;

    [[nodiscard]] bool isEmpty() const { return text.isEmpty() && icon.isEmpty() && picture.isEmpty(); }
    bool operator==(const Cell&) const = default;
};

struct Column {
    enum class Kind : std::uint8_t {
        // It wraps when room is short, and takes what is spare.
        Text,
        // Text that takes no more room than it needs.
        Label,
        Number,
        // The text is on a tinted lozenge.
        Tag,
        // The whole cell is tinted.
        Heat,
        // Each cell is a small button.
        Action,
    };

    QString key;
    QString title = {};
    Kind kind = Kind::Text;
    // A sentence, shown under the table for as long as the column is pointed at.
    QString meaning = {};
    // Under the title.
    QString note = {};
    // For a spreadsheet, whose figures are bare.
    QString unit = {};
    // A tap on the title opens something, where it would otherwise sort.
    bool opens = false;
    // Each cell has a baseline and a later figure, which a spreadsheet has in two columns.
    bool paired = false;

    bool operator==(const Column&) const = default;
};

struct Row {
    // A row with none is a heading across the table, whose words are in its first cell.
    QString key;
    QList<Cell> cells = {};
    bool chosen = false;

    [[nodiscard]] bool isHeading() const { return key.isEmpty(); }
    static Row heading(const QString& text, const QString& note = {}) {
        return {{}, {{.text = text, .note = note}}};
    }
    bool operator==(const Row&) const = default;
};

struct Table {
    // With no titles, there is no row of them.
    QList<Column> columns = {};
    QList<Row> rows = {};
    // It stays at the foot. Empty for none.
    QList<Cell> totals = {};
    // In place of the rows, when there are none.
    QString whenEmpty = {};

    bool operator==(const Table&) const = default;
};

} // namespace numberyard::teacher
