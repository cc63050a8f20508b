#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// A page that is built round a table. It is worked out only while it can be seen.
class PageModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(numberyard::teacher::TableModel* table READ table CONSTANT)

public:
    TableModel* table() { return &m_table; }
    void setShown(bool shown);

    Q_INVOKABLE void find() { m_context.askFilter(m_table); }
    // Goes up one level within the page. False if it is at the top.
    Q_INVOKABLE virtual bool back() { return false; }

signals:
    void changed();

protected:
    explicit PageModel(const TeacherContext& context);

    [[nodiscard]] const TeacherContext& context() const { return m_context; }
    [[nodiscard]] bool isShown() const { return m_shown; }
    // After the teacher's own choice, so that it shows in the next frame.
    void refresh();
    // After a change in the records. Many in one turn are shown once.
    void refreshSoon();

    virtual void fill() = 0;
    // With no row, it was the column's title.
    virtual void open(const QString& row, const QString& column) = 0;

private:
    const TeacherContext& m_context;
    TableModel m_table;
    QString m_classId;
    bool m_shown = false;
    bool m_due = false;
};

} // namespace numberyard::teacher
