#pragma once

#include "teacher/figures/class_watch.h"
#include "teacher/figures/follow_ups.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// Who needs me today?
class TodayModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QString date READ date NOTIFY changed)
    // As tileOf() makes them.
    Q_PROPERTY(QList<numberyard::Card> tiles MEMBER m_tiles NOTIFY changed)

public:
    TodayModel(const TeacherContext& context, ClassWatch& watch, const FollowUps& followUps);

    [[nodiscard]] QString date() const;
    Q_INVOKABLE void exportTable();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    struct Lead {
        FollowUps::Need need;
        // The answers that show it. An absence has none.
        std::optional<AnswerQuery> evidence = {};
    };

    void addFindings(Table& table);
    void addSlips(Table& table);
    void addFacts(Table& table);
    void add(Table& table, const QString& key, QList<Cell> cells, const Lead& lead);
    [[nodiscard]] QList<Pupil> pupilsAt(const std::vector<int>& places) const;
    void sumUp();

    ClassWatch& m_watch;
    const FollowUps& m_followUps;
    // By row.
    QHash<QString, Lead> m_leads;
    QList<Card> m_tiles;
};

} // namespace numberyard::teacher
