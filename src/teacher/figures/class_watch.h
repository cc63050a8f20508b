#pragma once

#include "learning/findings.h"
#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// The play of the class in hand, kept up to date as answers come in.
class ClassWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // The group that the pages are narrowed to, or "Whole class". Empty if the class has no groups.
    Q_PROPERTY(QString groupName READ groupName NOTIFY changed)

public:
    explicit ClassWatch(const TeacherContext& context);

    // Both are empty until all have been read, so that nobody is shown as not having played.
    [[nodiscard]] const QList<Pupil>& pupils() const { return m_pupils; }
    [[nodiscard]] const std::vector<Observed>& observed() const { return m_observed; }
    [[nodiscard]] const std::vector<Finding>& findings() const;
    // Null if nothing is amiss.
    [[nodiscard]] const Finding* findingOf(const QString& pupil) const;
    [[nodiscard]] bool isReady() const { return m_ready; }
    // Why there is nobody to show.
    [[nodiscard]] QString excuse() const;
    // -1 for anyone else.
    [[nodiscard]] int placeOf(const QString& pupil) const;

    // The places of those in the chosen group, or of all.
    [[nodiscard]] QList<int> members() const;
    [[nodiscard]] QString groupName() const;
    // The class's name, and the group's.
    [[nodiscard]] QString about() const;
    void setGroup(const QString& id);
    Q_INVOKABLE void chooseGroup();

signals:
    void changed();

private:
    void follow();
    void gather();
    [[nodiscard]] Group group() const;

    const TeacherContext& m_context;
    QList<SharedRecords> m_records;
    QSet<const SubjectRecords*> m_stale;
    bool m_ready = false;
    QList<Pupil> m_pupils;
    std::vector<Observed> m_observed;
    // Worked out when first asked for.
    mutable std::optional<std::vector<Finding>> m_findings;
    QString m_group;
};

} // namespace numberyard::teacher
