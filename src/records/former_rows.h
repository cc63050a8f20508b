#pragma once

#include "records/connection.h"

// Format 2, which the first release wrote: tables of rows, each with a counter that says how busy its
// device had been. The files named former_* turn it into events; docs/storage.md gives the rules.
namespace numberyard::former {

// Where a row was written.
struct Place {
    QString device;
    qint64 counter = 0;
};

struct Edit {
    QString row;
    Place place;
    QString subject;
    QString field;
    QString value;

    // The rows of one import, or of one tap, share it.
    [[nodiscard]] QString batch() const { return row.section(u'.', 0, 0); }
};

class Rows {
public:
    enum class Reading : std::uint8_t { Whole, WhatIsLeft };

    Rows(Connection& file, Reading reading) : m_file(file), m_reading(reading) {}

    // Of a damaged file, a row may be given twice.
    void each(const QString& columns, const QString& table, const Connection::RowReader& read) const;
    // By counter.
    [[nodiscard]] QList<Edit> edits() const;

private:
    Connection& m_file;
    Reading m_reading;
};

// From a row whose first three columns are its id, device and counter.
Place placeOf(const Connection::Row& row);

} // namespace numberyard::former
