#include "teacher/page_model.h"

namespace numberyard::teacher {

PageModel::PageModel(const TeacherContext& context) : m_context(context), m_classId(context.classId()) {
    connect(&m_table, &TableModel::opened, this, &PageModel::open);
    connect(&context.classroom, &Classroom::changed, this, [this] {
        if (std::exchange(m_classId, m_context.classId()) != m_context.classId()) {
            m_table.place() = {};
            m_table.setFilter({});
        }
        refreshSoon();
    });
}

void PageModel::setShown(bool shown) {
    if (std::exchange(m_shown, shown) != shown)
        refresh();
}

void PageModel::refresh() {
    m_due = false;
    if (!m_shown)
        return;
    fill();
    emit changed();
}

void PageModel::refreshSoon() {
    if (!m_shown || std::exchange(m_due, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_due)
                refresh();
        },
        Qt::QueuedConnection);
}

} // namespace numberyard::teacher
