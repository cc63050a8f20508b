#include "bench/desk.h"

#include "bench/timing.h"
#include "demo/demo_school.h"
#include "window/table_player.h"

#include <QDir>
#include <QElapsedTimer>

namespace numberyard::test {
namespace {

// By page, in the order that they were first opened.
using PageTimes = QList<std::pair<QString, QList<double>>>;

// From the tap until the page has been drawn with its figures. Other reading goes on meanwhile, as it would.
void timePage(AppFixture& app, PageTimes& times, const QString& page, const std::function<void()>& tap,
              const QString& table = "table") {
    QElapsedTimer timer;
    timer.start();
    tap();
    for (app.render(); TablePlayer(app, table).shown().rows.isEmpty(); app.render()) {
        if (timer.hasExpired(20000))
            qFatal("%s stays empty", qPrintable(page));
        const int before = TablePlayer(app, table).view().model()->count();
        while (TablePlayer(app, table).view().model()->count() == before && !timer.hasExpired(20000))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const double millis = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    auto known = std::ranges::find(times, page, [](const auto& each) { return each.first; });
    (known == times.end() ? times.emplace_back(page, QList<double>()) : *known).second << millis;
    // A quick teacher looks for half a second.
    wait(500);
    app.ticker().advance(500);
}

void visitPages(AppFixture& app, PageTimes& times, int classNumber) {
    ShellModel& shell = app.application().shell();
    const auto key = [&](const QString& page, const QString& name) {
        timePage(app, times, page, [&] { app.hit(name); });
    };
    const auto cell = [&](const QString& page, qsizetype row, qsizetype column,
                          const QString& table = "table") {
        const TablePlayer shown(app);
        const QPointF place = shown.view().mapToScene(shown.view().reveal(
            row < 0 ? QString() : shown.shown().rows[row].key, shown.shown().columns[column].key));
        timePage(app, times, page, [&] { app.tapAt(place); }, table);
    };
    timePage(app, times, "unlocking, to Today", [&] { shell.openTeacher(); });
    key("Class", "tab-class");
    key("Curriculum", "tab-curriculum");
    const auto& columns = TablePlayer(app).shown().columns;
    cell("a topic's facts", -1, std::ranges::find(columns, true, &teacher::Column::opens) - columns.begin());
    key("Progress, whole school", "tab-progress");
    key("Progress, by pupil", "by-3");
    key("Plan", "tab-plan");
    key("Pupils", "tab-pupils");
    key("Games", "tab-games");
    key("Print", "tab-print");
    key("Class", "tab-class");
    cell("a pupil", 0, 0, "heatmap");
    key("their topics", "part-1");
    key("their rounds", "part-2");
    cell("a round", 0, 0);
    key("Class", "tab-class");
    const QList<teacher::Row> pupils = TablePlayer(app).shown().rows;
    const auto minutesOf = [](const teacher::Row& row) { return row.cells[3].number; };
    // One class hardly plays.
    if (const auto busiest = std::ranges::max_element(pupils, {}, minutesOf); minutesOf(*busiest) > 0)
        cell("the busiest one's answers", busiest - pupils.begin(), 3);
    key("Today", "tab-today");
    timePage(app, times, "another class", [&] {
        shell.classroom().choose(app.school().classes()[classNumber].id);
        QCoreApplication::processEvents();
    });
}

} // namespace

bool deskIsInBudget(QTextStream& out, QSize size) {
    constexpr int launches = 7;
    constexpr double budget = 200;
    // The school takes minutes to make, so NUMBERYARD_SCHOOL may name a folder in which to keep it.
    const QTemporaryDir temporary;
    const QDir folder(qEnvironmentVariable("NUMBERYARD_SCHOOL", temporary.path()));
    demo::Plan plan = demo::planUntilNow();
    plan.classes = 32;
    plan.classSize = 32;
    if (folder.isEmpty())
        demo::writeSchool(folder.path(), plan);
    PageTimes times;
    for (int launch = 0; launch < launches; ++launch) {
        AppFixture app({.size = size, .dataFolder = folder.path()});
        if (launch == 0)
            out << "\nThe desk, with 1,024 pupils and "
                << app.recorded("SELECT count(*) FROM events WHERE type = 'answer'").value(0) << " answers"
                << Qt::endl;
        app.application().shell().classroom().choose(app.school().classes()[(4 * launch) + 3].id);
        app.advance(500);
        visitPages(app, times, (4 * launch) + 4);
    }
    out << QStringLiteral("tap to picture, ms").leftJustified(26) << "  median slowest" << Qt::endl;
    bool met = true;
    for (const auto& [page, each] : std::as_const(times)) {
        out << page.leftJustified(26)
            << QStringLiteral("%1%2").arg(median(each), 8, 'f', 1).arg(percentile(each, 100), 8, 'f', 1);
        met &= verdict(out, median(each) <= budget);
    }
    return met;
}

} // namespace numberyard::test
