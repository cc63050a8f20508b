#pragma once

#include "teacher/figures/cells.h"
#include "teacher/figures/class_watch.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// What about this child? The guest has a page too, with only rounds to give to a pupil.
class PupilModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    // Their groups, and where their train stands.
    Q_PROPERTY(QString detail READ detail NOTIFY changed)
    // What Today says of them, if anything.
    Q_PROPERTY(QString finding READ finding NOTIFY changed)
    Q_PROPERTY(bool guest READ isGuest NOTIFY changed)
    Q_PROPERTY(numberyard::teacher::PupilModel::Part part READ part WRITE setPart NOTIFY changed)
    // Which answers lie over that part. Empty if none do.
    Q_PROPERTY(QString answers READ answers NOTIFY changed)
    Q_PROPERTY(bool ofOneRound READ isOfOneRound NOTIFY changed)
    // As tileOf() makes them.
    Q_PROPERTY(QList<numberyard::Card> tiles READ tiles NOTIFY changed)
    Q_PROPERTY(numberyard::teacher::ChartModel* chart READ chart CONSTANT)
    Q_PROPERTY(numberyard::teacher::ChartModel* minutes READ minutes CONSTANT)

public:
    enum class Part : quint8 { Overview, Topics, Rounds, Settings };
    Q_ENUM(Part)

    PupilModel(const TeacherContext& context, const ClassWatch& watch);

    [[nodiscard]] QString name() const;
    [[nodiscard]] QString picture() const;
    [[nodiscard]] QString detail() const;
    [[nodiscard]] const QList<Card>& tiles() const { return m_tiles; }
    [[nodiscard]] QString finding() const;
    [[nodiscard]] bool isGuest() const { return m_pupil.id == guestPupil; }
    [[nodiscard]] QString answers() const {
        return m_queries.isEmpty() ? QString() : m_queries.last().query.title;
    }
    [[nodiscard]] bool isOfOneRound() const {
        return !m_queries.isEmpty() && !m_queries.last().query.round.isEmpty();
    }
    ChartModel* chart() { return &m_chart; }
    ChartModel* minutes() { return &m_minutes; }
    [[nodiscard]] Part part() const { return m_part; }
    void setPart(Part part);

    Q_INVOKABLE void chooseChart();
    // Of the round that is open.
    Q_INVOKABLE void reassign();
    Q_INVOKABLE void exportTable();
    Q_INVOKABLE void exportAnswers() { context().exportAnswers(name(), {m_pupil}); }
    Q_INVOKABLE void saveParentPage();
    bool back() override;

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    struct Level {
        AnswerQuery query;
        // In the table that it lies over.
        TableModel::Place above;
    };

    void show(const std::optional<AnswerQuery>& query);
    void follow();
    void readHistory();
    void openAnswers(const AnswerQuery& query);
    void openRound(const QString& id);
    void openTopic(const QString& row);
    void fillOverview();

    const ClassWatch& m_watch;
    Pupil m_pupil;
    SharedRecords m_own;
    // It comes a moment after the rest.
    std::optional<History> m_history;
    bool m_unread = false;
    int m_readings = 0;
    Part m_part = Part::Overview;
    QList<Level> m_queries;
    // It was opened at some answers, so Back from those leaves it.
    bool m_direct = false;
    Measure m_charted = Measure::Accuracy;
    ChartModel m_chart;
    ChartModel m_minutes;
    QList<Card> m_tiles;
};

} // namespace numberyard::teacher
