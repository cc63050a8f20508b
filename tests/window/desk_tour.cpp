#include "demo/demo_school.h"
#include "school/words/figure_words.h"
#include "teacher/figures/cells.h"
#include "window/table_player.h"
#include "window/teacher_player.h"
#include "window/tour.h"

#include <QDirIterator>

namespace numberyard::test {
namespace {

void visitDialog(AppFixture& app, const Visit& visit, const QString& name) {
    visit(name);
    app.press("closeSheet");
}

void tourQuestions(AppFixture& app, const Visit& visit) {
    TablePlayer table(app);
    visit("desk-today");
    app.press("figure-2");
    visitDialog(app, visit, "desk-meaning");
    app.press("tab-class");
    visit("desk-class");
    app.press("choosePeriod");
    choices(app).tapRow(-1);
    visitDialog(app, visit, "desk-calendar");
    app.press("tab-curriculum");
    visit("desk-curriculum");
    const auto& columns = table.shown().columns;
    table.tapTitle(std::ranges::find(columns, true, &teacher::Column::opens)->key);
    visit("desk-facts");
    app.press("pageBack");
    app.press("tab-progress");
    visit("desk-progress");
    app.press("by-3");
    visit("desk-progress-pupils");
}

void tourAPupil(AppFixture& app, const Visit& visit) {
    TablePlayer table(app);
    app.press("tab-class");
    table.tapTitle(teacher::columnOf(Measure::Minutes).key);
    table.tapRow(-1);
    for (int part = 0; const char* name : {"overview", "topics", "rounds"}) {
        app.press(QStringLiteral("part-%1").arg(part++));
        visit(QString("desk-pupil-") + name);
    }
    table.tapRow(0);
    visit("desk-round");
    app.press("reassign");
    visitDialog(app, visit, "desk-reassign");
    app.press("part-3");
    visit("desk-pupil-settings");
    app.press("erasePupil");
    visitDialog(app, visit, "desk-erase");
}

void tourPlan(AppFixture& app, const Visit& visit) {
    TablePlayer table(app);
    app.press("tab-plan");
    app.press("newLesson");
    table.tapRow(1);
    visitDialog(app, visit, "desk-lesson-topics");
    visit("desk-lesson");
    app.press("saveAssignment");
    visit("desk-plan");
    table.tapRow(0);
    visit("desk-assignment");
}

} // namespace

void mergeInventedSchool(AppFixture& app, int classes, int weeks, int classSize) {
    const QTemporaryDir folder;
    demo::Plan plan = demo::planUntilNow();
    plan.classes = classes;
    plan.weeks = weeks;
    plan.classSize = classSize;
    const QString first = QString::fromStdString(demo::writeSchool(folder.path(), plan).front().name);
    app.school().merge(
        {QDirIterator(folder.path(), {"records.sqlite"}, QDir::Files, QDirIterator::Subdirectories).next()},
        &app.school(), [](const Merged&) {});
    app.advance(500);
    app.application().shell().classroom().choose(app.school().classNamed(first).id);
    app.advance(500);
}

void tourDesk(AppFixture& app, const Visit& visit) {
    mergeInventedSchool(app, 2, 8, 14);
    TeacherPlayer(app).unlock();
    tourQuestions(app, visit);
    tourAPupil(app, visit);
    tourPlan(app, visit);
    app.press("lockTeacher");
}

} // namespace numberyard::test
