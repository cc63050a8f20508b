#pragma once

#include "school/roster/entry.h"

#include <array>
#include <optional>
#include <string_view>

namespace numberyard::roster {

// Why a row gives no pupil. Those that are likeliest to be a child come first.
enum class Omission : quint8 {
    Hidden,
    OtherSheet,
    Leaver,
    Adult,
    TestPupil,
    Remark,
    Repeat,
    NoName,
    Heading
};

constexpr auto namesOf(Omission /*unused*/) {
    return std::to_array<std::string_view>(
        {"hidden", "other-sheet", "leaver", "adult", "test-pupil", "remark", "repeat", "no-name", "heading"});
}

struct Row {
    // As a spreadsheet would name it: "12", or "Ash!12" outside the first sheet.
    QString label;
    // Its cells, for a teacher to know it by.
    QString text;
    Entry entry;
    std::optional<Omission> omission = {};
    // Empty on the first sheet.
    QString sheet = {};
    // The teacher has brought it back although it has an omission, or left it out although it has none.
    bool overruled = false;

    [[nodiscard]] bool isPupil() const { return omission ? overruled && !entry.given.isEmpty() : !overruled; }
    [[nodiscard]] bool namesSomeone() const { return !omission || *omission < Omission::Remark; }
};

// Every row of a source that has anything in it, in order.
struct Listing {
    QList<Row> rows;

    [[nodiscard]] QList<Entry> pupils() const;
    // Those of the pupils, even if the teacher has left them out, in the order that they first appear.
    [[nodiscard]] QStringList classes() const;
};

// Any choice of columns is safe, though it may give nobody. They are for the first sheet.
[[nodiscard]] Listing listingOf(const Source& source, const Columns& columns);

} // namespace numberyard::roster
