#pragma once

#include "teacher/widgets/table_view.h"
#include "window/app_fixture.h"

namespace numberyard::test {

// Reads and works one of the desk's tables through the window. A row is named by its key or by the text of
// its first cell, and a column by its key or its title. It throws if there is none.
class TablePlayer {
public:
    explicit TablePlayer(AppFixture& app, QString name = "table") : m_app(app), m_name(std::move(name)) {}

    [[nodiscard]] teacher::TableView& view() const;
    [[nodiscard]] const teacher::Table& shown() const { return view().model()->shown(); }
    [[nodiscard]] bool has(const QString& row) const;
    // With no column, the first.
    [[nodiscard]] teacher::Cell cell(const QString& row, const QString& column = {}) const;
    // From the top, without the headings.
    [[nodiscard]] QStringList texts(const QString& column = {}) const;

    // Scrolls to the cell, and taps it in this launch's way.
    void tap(const QString& row, const QString& column = {});
    void tapTitle(const QString& column) { tap({}, column); }
    // By its place among the rows that are not headings. -1 is the last.
    void tapRow(qsizetype place, const QString& column = {});

private:
    [[nodiscard]] teacher::Row rowCalled(const QString& row) const;
    [[nodiscard]] qsizetype columnCalled(const QString& column) const;

    AppFixture& m_app;
    QString m_name;
};

// In the list that a dialog shows.
inline TablePlayer choices(AppFixture& app) {
    return TablePlayer(app, "choices");
}

} // namespace numberyard::test
