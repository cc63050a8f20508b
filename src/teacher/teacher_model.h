#pragma once

#include "teacher/class_model.h"
#include "teacher/data_model.h"
#include "teacher/devices_model.h"
#include "teacher/figures/grid_model.h"
#include "teacher/figures/progress_model.h"
#include "teacher/figures/pupil_model.h"
#include "teacher/figures/today_model.h"
#include "teacher/figures/work_model.h"
#include "teacher/import_model.h"
#include "teacher/offer_model.h"
#include "teacher/planning/plan_model.h"
#include "teacher/print_model.h"
#include "teacher/pupil_changes.h"
#include "teacher/pupils_model.h"
#include "teacher/school_model.h"

namespace numberyard::teacher {

// The teacher's desk: a model for each page. It exists only while it is unlocked.
class TeacherModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::teacher::DialogModel* dialog READ dialog CONSTANT)
    Q_PROPERTY(numberyard::teacher::FilesModel* files READ files CONSTANT)
    Q_PROPERTY(numberyard::teacher::Navigation* navigation READ navigation CONSTANT)
    Q_PROPERTY(numberyard::teacher::ClassWatch* watch READ watch CONSTANT)
    Q_PROPERTY(numberyard::teacher::TodayModel* today READ today CONSTANT)
    Q_PROPERTY(numberyard::teacher::WorkModel* work READ work CONSTANT)
    Q_PROPERTY(numberyard::teacher::GridModel* grid READ grid CONSTANT)
    Q_PROPERTY(numberyard::teacher::ProgressModel* progress READ progress CONSTANT)
    Q_PROPERTY(numberyard::teacher::PupilModel* pupil READ pupil CONSTANT)
    Q_PROPERTY(numberyard::teacher::PupilChanges* changes READ changes CONSTANT)
    Q_PROPERTY(numberyard::teacher::PlanModel* plan READ plan CONSTANT)
    Q_PROPERTY(numberyard::teacher::EditorModel* editor READ editor CONSTANT)
    Q_PROPERTY(numberyard::teacher::ClassModel* group READ group CONSTANT)
    Q_PROPERTY(numberyard::teacher::PupilsModel* pupils READ pupils CONSTANT)
    Q_PROPERTY(numberyard::teacher::NewYearModel* newYear READ newYear CONSTANT)
    Q_PROPERTY(numberyard::teacher::SchoolModel* school READ school CONSTANT)
    Q_PROPERTY(numberyard::teacher::ImportModel* importing READ importing CONSTANT)
    Q_PROPERTY(numberyard::teacher::OfferModel* offer READ offer CONSTANT)
    Q_PROPERTY(numberyard::teacher::PrintModel* printing READ printing CONSTANT)
    Q_PROPERTY(numberyard::teacher::DataModel* moving READ moving CONSTANT)
    Q_PROPERTY(numberyard::teacher::DevicesModel* devices READ devices CONSTANT)
    // What Undo would take back. Empty if there is nothing.
    Q_PROPERTY(QString lastChange READ lastChange NOTIFY schoolChanged)
    // It is the school that was made up to be looked at.
    Q_PROPERTY(bool invented READ isInvented NOTIFY schoolChanged)

public:
    TeacherModel(Executor& executor, Classroom& classroom, room::RoomModel& room,
                 std::span<const GameDescriptor> games, const QList<paper::Worksheet>& worksheets,
                 bool covering);

    DialogModel* dialog() { return &m_dialog; }
    FilesModel* files() { return &m_files; }
    Navigation* navigation() { return &m_navigation; }
    ClassWatch* watch() { return &m_watch; }
    TodayModel* today() { return &m_today; }
    WorkModel* work() { return &m_work; }
    GridModel* grid() { return &m_grid; }
    ProgressModel* progress() { return &m_progress; }
    PupilModel* pupil() { return &m_pupil; }
    PupilChanges* changes() { return &m_changes; }
    PlanModel* plan() { return &m_plan; }
    EditorModel* editor() { return &m_editor; }
    ClassModel* group() { return &m_group; }
    PupilsModel* pupils() { return &m_pupils; }
    NewYearModel* newYear() { return &m_newYear; }
    SchoolModel* school() { return &m_school; }
    ImportModel* importing() { return &m_importing; }
    OfferModel* offer() { return &m_offer; }
    PrintModel* printing() { return &m_printing; }
    DataModel* moving() { return &m_moving; }
    DevicesModel* devices() { return &m_devices; }
    [[nodiscard]] QString lastChange() const;
    [[nodiscard]] bool isInvented() const;

    Q_INVOKABLE void undo();
    // Closes a dialog, or goes up a level. False if there is nowhere to go but out, unless that would sign
    // them out.
    Q_INVOKABLE bool back();

signals:
    void schoolChanged();

private:
    PageModel* pageInFront();
    void showPage();
    void reportPage() const;

    DialogModel m_dialog;
    FilesModel m_files;
    Navigation m_navigation;
    TeacherContext m_context;
    ClassModel m_group{m_context};
    ClassWatch m_watch{m_context};
    FollowUps m_followUps;
    TodayModel m_today{m_context, m_watch, m_followUps};
    WorkModel m_work{m_context, m_watch};
    GridModel m_grid{m_context, m_watch, m_followUps};
    ProgressModel m_progress{m_context, m_watch};
    PupilModel m_pupil{m_context, m_watch};
    PupilChanges m_changes{m_context};
    EditorModel m_editor;
    PlanModel m_plan{m_context, m_watch, m_editor};
    PupilsModel m_pupils{m_context};
    NewYearModel m_newYear{m_context};
    SchoolModel m_school{m_context, m_newYear};
    ImportModel m_importing{m_context};
    OfferModel m_offer{m_context};
    PrintModel m_printing;
    DataModel m_moving{m_context};
    DevicesModel m_devices;
    PageModel* m_shown = nullptr;
};

} // namespace numberyard::teacher
