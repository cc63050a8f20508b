#pragma once

#include "teacher/figures/class_watch.h"
#include "teacher/figures/follow_ups.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// What does the class know? Pupils by topics, or by one topic's facts. It is the page called Curriculum.
class GridModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QString lineName READ lineName NOTIFY changed)
    // Empty unless it has gone down to a topic's facts.
    Q_PROPERTY(QString topic READ topic NOTIFY changed)
    Q_PROPERTY(QString codes READ codes NOTIFY changed)
    // For those who are wrong or slow in that topic. Each key is for followUp().
    Q_PROPERTY(QList<numberyard::Card> followUps READ followUps NOTIFY changed)
    // What each mark means. The picture is an icon, and the share a Tone.
    Q_PROPERTY(QList<numberyard::Card> legend READ legend CONSTANT)
    Q_PROPERTY(QList<numberyard::Card> factLegend READ factLegend CONSTANT)

public:
    GridModel(const TeacherContext& context, ClassWatch& watch, const FollowUps& followUps);

    [[nodiscard]] QString lineName() const;
    [[nodiscard]] QString topic() const;
    [[nodiscard]] QString codes() const;
    [[nodiscard]] QList<Card> followUps() const;
    [[nodiscard]] static QList<Card> legend();
    [[nodiscard]] static QList<Card> factLegend();

    Q_INVOKABLE void chooseLine();
    Q_INVOKABLE void followUp(const QString& key) { m_followUps.act(key, need()); }
    Q_INVOKABLE void exportTable();
    bool back() override;

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    [[nodiscard]] std::vector<TopicId> topicsShown() const;
    // `cellOf` gives a pupil's cell in a column, whose number is a Standing.
    [[nodiscard]] Table gridOf(const QList<Column>& columns,
                               const std::function<Cell(const Mastery&, int)>& cellOf) const;
    [[nodiscard]] FollowUps::Need need() const;

    ClassWatch& m_watch;
    const FollowUps& m_followUps;
    // With none, it shows what the class is working on.
    std::optional<Strand> m_line;
    std::optional<TopicId> m_topic;
    // Of the grid of topics, while one is open.
    TableModel::Place m_above;
};

} // namespace numberyard::teacher
