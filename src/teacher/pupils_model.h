#pragma once

#include "teacher/page_model.h"

namespace numberyard::teacher {

// Who is in the class in hand, and in which of its groups; or who has left.
class PupilsModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // Without the guest.
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QString countText READ countText NOTIFY changed)
    Q_PROPERTY(bool grouped READ isGrouped NOTIFY changed)

public:
    explicit PupilsModel(const TeacherContext& context);

    [[nodiscard]] int count() const { return static_cast<int>(context().pupils().size()); }
    [[nodiscard]] QString countText() const { return Words::tr("%n pupil(s)", nullptr, count()); }
    [[nodiscard]] bool isGrouped() const { return !context().classroom.current().groups.isEmpty(); }

    // One after another, until the dialog is closed.
    Q_INVOKABLE void addPupil();
    Q_INVOKABLE void addGroup();
    Q_INVOKABLE void exportTable();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    [[nodiscard]] Table classTable() const;
    [[nodiscard]] Table leaversTable() const;
    void changeGroup(const QString& id);
    void askGroupName(const Group& group, DialogModel::Answer named);
    void bringBack(const Pupil& pupil);

    SharedRecords m_guests;
};

} // namespace numberyard::teacher
