#pragma once

#include "teacher/new_year_model.h"

namespace numberyard::teacher {

// What is set once for the whole school.
class SchoolModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")

public:
    // A cover teacher's PIN is impossible until the teacher has one.
    enum class Cover : std::uint8_t { Impossible, None, Set };

    SchoolModel(const TeacherContext& context, NewYearModel& newYear)
        : m_context(context), m_newYear(newYear) {}

    // The PINs are the shell's, which says how they stand and hears the two signals.
    void setCover(Cover cover) { m_cover = cover; }
    // Asks which setting.
    Q_INVOKABLE void change();

signals:
    void coverWanted();
    void coverUnwanted();

private:
    void chooseCurriculum();
    void changeCover();

    const TeacherContext& m_context;
    NewYearModel& m_newYear;
    Cover m_cover = Cover::Impossible;
};

} // namespace numberyard::teacher
