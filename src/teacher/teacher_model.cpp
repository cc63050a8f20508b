#include "teacher/teacher_model.h"

#include <QMetaEnum>

namespace numberyard::teacher {

TeacherModel::TeacherModel(Executor& executor, Classroom& classroom, room::RoomModel& room,
                           std::span<const GameDescriptor> games, const QList<paper::Worksheet>& worksheets,
                           bool covering)
    : m_dialog(executor), m_files(classroom.school().records().device(), executor),
      m_navigation(classroom.school().pupilsOf(classroom.current().id).isEmpty() ? Navigation::Page::Pupils
                                                                                 : Navigation::Page::Today,
                   covering),
      m_context{executor, classroom, games, m_dialog, m_files, m_navigation, room},
      m_followUps(m_context, room, worksheets), m_editor(m_context, m_watch, room),
      m_printing(m_context, m_watch, worksheets), m_devices(m_context, room) {
    connect(&m_context.school(), &School::changed, this, &TeacherModel::schoolChanged);
    connect(m_context.shared.get(), &SubjectRecords::loaded, this, &TeacherModel::schoolChanged);
    connect(&m_navigation, &Navigation::changed, this, [this] {
        m_importing.back();
        m_newYear.back();
        m_editor.back();
        showPage();
    });
    connect(&m_editor, &EditorModel::openChanged, this, &TeacherModel::showPage);
    connect(&m_importing, &ImportModel::previewingChanged, this, &TeacherModel::showPage);
    connect(&m_newYear, &NewYearModel::openChanged, this, &TeacherModel::showPage);
    connect(&m_progress, &ProgressModel::weekWanted, this, [this](Dates week) {
        m_work.period()->set(week);
        m_navigation.go(Navigation::Page::Class);
    });
    // Or an assignment would be saved into another class than the one that it was made for.
    connect(&classroom, &Classroom::changed, this, [this, id = m_context.classId()]() mutable {
        if (std::exchange(id, m_context.classId()) != m_context.classId())
            m_editor.back();
    });
    connect(&classroom, &Classroom::changed, this, &TeacherModel::reportPage);
    showPage();
}

QString TeacherModel::lastChange() const {
    return m_navigation.isCovering() ? QString() : m_context.school().lastChange();
}

bool TeacherModel::isInvented() const {
    return m_context.shared->read({Shelf::Progress, QStringLiteral("invented")}).exists();
}

void TeacherModel::undo() {
    if (!m_navigation.isCovering())
        m_context.school().undo();
}

bool TeacherModel::back() {
    return m_dialog.cancel() || m_files.cancel() || m_shown->back() || m_context.room.isVisiting();
}

PageModel* TeacherModel::pageInFront() {
    if (m_importing.isPreviewing())
        return &m_importing;
    if (m_newYear.isOpen())
        return &m_newYear;
    if (!m_navigation.pupil().isEmpty())
        return &m_pupil;
    if (m_editor.isOpen())
        return &m_editor;
    switch (m_navigation.page()) {
    case Navigation::Page::Today: return &m_today;
    case Navigation::Page::Class: return &m_work;
    case Navigation::Page::Curriculum: return &m_grid;
    case Navigation::Page::Progress: return &m_progress;
    case Navigation::Page::Plan: return &m_plan;
    case Navigation::Page::Pupils: return &m_pupils;
    case Navigation::Page::Room: return &m_devices;
    case Navigation::Page::Games: return &m_offer;
    case Navigation::Page::Print: return &m_printing;
    case Navigation::Page::Data: break;
    }
    return &m_moving;
}

void TeacherModel::showPage() {
    PageModel* former = std::exchange(m_shown, pageInFront());
    if (former && former != m_shown)
        former->setShown(false);
    m_shown->setShown(true);
    reportPage();
}

void TeacherModel::reportPage() const {
    const char* page =
        QMetaEnum::fromType<Navigation::Page>().valueToKey(static_cast<int>(m_navigation.page()));
    m_context.room.report({false, QLatin1StringView(m_navigation.pupil().isEmpty() ? page : "Pupil"),
                           m_context.subjectsShown()});
}

} // namespace numberyard::teacher
