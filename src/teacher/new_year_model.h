#pragma once

#include "teacher/page_model.h"

namespace numberyard::teacher {

// What a new school year would make of each class. Nothing changes until the teacher begins it.
class NewYearModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY openChanged)
    // How many pupils go on and leave.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    // Why it cannot begin yet. Empty if it can.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)

public:
    explicit NewYearModel(const TeacherContext& context) : PageModel(context) {}

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString obstacle() const;

    void propose();
    // Asks whether classes move up or keep their names, for all that do not leave.
    Q_INVOKABLE void changeAll();
    Q_INVOKABLE void accept();
    bool back() override;

signals:
    void openChanged();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    void followClasses();
    void edit(const QString& id, const std::function<void(NewYear::Class&)>& change);
    [[nodiscard]] Cell outcomeOf(const NewYear::Class& planned, bool clashes) const;

    NewYear m_year;
    bool m_open = false;
};

} // namespace numberyard::teacher
