#pragma once

#include "teacher/figures/class_watch.h"
#include "teacher/planning/editor_model.h"

namespace numberyard::teacher {

// A week's assignments, or how far each pupil is with one of them.
class PlanModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QString week READ week NOTIFY changed)
    Q_PROPERTY(bool lastWeekHasAny READ lastWeekHasAny NOTIFY changed)
    // Of the assignment that is open: its name, and for whom and how much. Empty for the week.
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)

public:
    PlanModel(const TeacherContext& context, ClassWatch& watch, EditorModel& editor);

    [[nodiscard]] QString week() const;
    [[nodiscard]] bool lastWeekHasAny() const;

    Q_INVOKABLE void turn(int weeks);
    Q_INVOKABLE void add();
    Q_INVOKABLE void repeatLastWeek();
    // These two are of the assignment that is open.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void exportTable();
    bool back() override;

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    // Assignments that differ only in the pupil whom each is for. The first one's id stands for them.
    using Entry = QList<Assignment>;

    [[nodiscard]] Dates dates() const { return {m_first, m_first + 6}; }
    [[nodiscard]] QList<Entry> entries() const;
    [[nodiscard]] QList<Entry> entriesIn(Dates dates) const;
    [[nodiscard]] Entry opened() const;
    // Each pupil's place in the class, with theirs.
    [[nodiscard]] QList<std::pair<int, Assignment>> takersOf(const Entry& entry) const;
    [[nodiscard]] QString audienceOf(const Entry& entry) const;
    [[nodiscard]] Column dayColumn(int day) const;
    [[nodiscard]] Cell dayCellOf(const Entry& entry, int day) const;
    [[nodiscard]] Table weekTable() const;
    [[nodiscard]] Table tableOf(const Entry& entry) const;

    ClassWatch& m_watch;
    EditorModel& m_editor;
    int m_first;
    QString m_opened;
    QString m_heading;
    QString m_detail;
};

} // namespace numberyard::teacher
