#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// The dates that a page is about.
class Period : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it.")
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    static constexpr int week = 7;
    static constexpr int fourWeeks = 28;
    static constexpr int term = 84;
    static constexpr int year = 365;

    // It starts as so many days up to today.
    Period(const TeacherContext& context, int days) : m_context(context), m_days(days) {}

    [[nodiscard]] Dates dates() const;
    [[nodiscard]] QString text() const;
    void set(Dates dates);
    Q_INVOKABLE void choose();

signals:
    void changed();

private:
    void chooseDates();

    const TeacherContext& m_context;
    // 0 for the fixed dates.
    int m_days;
    Dates m_fixed;
};

} // namespace numberyard::teacher
