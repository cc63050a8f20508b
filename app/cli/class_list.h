#pragma once

#include "app/cli/command.h"
#include "school/roster/listing.h"

namespace numberyard::cli {

// Those that say how a class list is read.
QList<QCommandLineOption> listOptions();

// The file that a command names, as its options have it read. It throws BadInput.
struct ClassList {
    explicit ClassList(const Arguments& arguments);

    // Throws if there are none.
    [[nodiscard]] QList<roster::Entry> pupils() const;
    // Each guess, and then each row that is left out.
    [[nodiscard]] QStringList notes() const;
    [[nodiscard]] Output leftOut() const;

    roster::Listing listing;
    QStringList doubts;
};

} // namespace numberyard::cli
