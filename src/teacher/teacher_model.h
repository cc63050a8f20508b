#pragma once

#include "teacher/class_model.h"
#include "teacher/data_model.h"
#include "teacher/devices_model.h"
#include "teacher/import_model.h"
#include "teacher/offer_model.h"
#include "teacher/plan_model.h"
#include "teacher/print_model.h"
#include "teacher/pupil_model.h"
#include "teacher/report_model.h"

namespace numberyard::teacher {

// The teacher's area: a model for each page. It exists only while it is unlocked.
class TeacherModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::teacher::DialogModel* dialog READ dialog CONSTANT)
    Q_PROPERTY(numberyard::teacher::FilesModel* files READ files CONSTANT)
    Q_PROPERTY(numberyard::teacher::ClassModel* group READ group CONSTANT)
    Q_PROPERTY(numberyard::teacher::PupilModel* pupil READ pupil CONSTANT)
    Q_PROPERTY(numberyard::teacher::ImportModel* importing READ importing CONSTANT)
    Q_PROPERTY(numberyard::teacher::OfferModel* offer READ offer CONSTANT)
    Q_PROPERTY(numberyard::teacher::PlanModel* plan READ plan CONSTANT)
    Q_PROPERTY(numberyard::teacher::ReportModel* report READ report CONSTANT)
    Q_PROPERTY(numberyard::teacher::PrintModel* printing READ printing CONSTANT)
    Q_PROPERTY(numberyard::teacher::DataModel* moving READ moving CONSTANT)
    Q_PROPERTY(numberyard::teacher::DevicesModel* devices READ devices CONSTANT)

public:
    TeacherModel(Executor& executor, Classroom& classroom, room::RoomModel& room,
                 std::span<const GameDescriptor> games, QList<paper::Worksheet> worksheets)
        : m_dialog(executor), m_files(classroom.school().records().device(), executor),
          m_context{executor, classroom, games, m_dialog, m_files},
          m_printing(m_context, std::move(worksheets)), m_devices(m_context, room) {}

    DialogModel* dialog() { return &m_dialog; }
    FilesModel* files() { return &m_files; }
    ClassModel* group() { return &m_group; }
    PupilModel* pupil() { return &m_pupil; }
    ImportModel* importing() { return &m_importing; }
    OfferModel* offer() { return &m_offer; }
    PlanModel* plan() { return &m_plan; }
    ReportModel* report() { return &m_report; }
    PrintModel* printing() { return &m_printing; }
    DataModel* moving() { return &m_moving; }
    DevicesModel* devices() { return &m_devices; }

private:
    DialogModel m_dialog;
    FilesModel m_files;
    TeacherContext m_context;
    ClassModel m_group{m_context};
    PupilModel m_pupil{m_context};
    ImportModel m_importing{m_context};
    OfferModel m_offer{m_context};
    PlanModel m_plan{m_context};
    ReportModel m_report{m_context};
    PrintModel m_printing;
    DataModel m_moving{m_context};
    DevicesModel m_devices;
};

} // namespace numberyard::teacher
