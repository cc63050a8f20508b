#pragma once

#include "teacher/figures/class_watch.h"
#include "teacher/figures/period.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// Who did the work? It is the page called Class.
class WorkModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(numberyard::teacher::Period* period READ period CONSTANT)

public:
    WorkModel(const TeacherContext& context, ClassWatch& watch);

    Period* period() { return &m_period; }
    // Asks whether it is the table, every topic and fact, or every answer.
    Q_INVOKABLE void exportTable();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    [[nodiscard]] QList<Pupil> pupilsShown();

    ClassWatch& m_watch;
    Period m_period;
};

} // namespace numberyard::teacher
