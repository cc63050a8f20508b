#pragma once

#include "teacher/figures/cells.h"
#include "teacher/figures/class_watch.h"
#include "teacher/figures/period.h"
#include "teacher/figures/school_watch.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// Is it working? A baseline beside now, across the school or within the class in hand.
class ProgressModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // In full, since the signal is inherited, and Qt 6.8's moc then names the type outside the class.
    Q_PROPERTY(numberyard::teacher::ProgressModel::By by READ by WRITE setBy NOTIFY changed)
    Q_PROPERTY(QString about READ about NOTIFY changed)
    Q_PROPERTY(numberyard::teacher::Period* period READ period CONSTANT)
    Q_PROPERTY(numberyard::teacher::ChartModel* chart READ chart CONSTANT)
    // As tileOf() makes them.
    Q_PROPERTY(QList<numberyard::Card> tiles READ tiles NOTIFY changed)

public:
    // What a row is. The last two are of the class in hand.
    enum class By : quint8 { Years, Classes, Groups, Pupils };
    Q_ENUM(By)

    ProgressModel(const TeacherContext& context, ClassWatch& watch);

    [[nodiscard]] QString about() const;
    [[nodiscard]] const QList<Card>& tiles() const { return m_tiles; }
    Period* period() { return &m_period; }
    ChartModel* chart() { return &m_chart; }
    [[nodiscard]] By by() const { return m_by; }
    void setBy(By by);

    Q_INVOKABLE void chooseChart();
    Q_INVOKABLE void exportTable();
    Q_INVOKABLE void saveHeadsPage();

signals:
    // A week of the chart, to be seen pupil by pupil.
    void weekWanted(numberyard::Dates dates);

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    struct Part {
        QString key;
        Cell name;
        std::vector<const Ledger*> ledgers = {};
    };

    [[nodiscard]] bool isOfSchool() const { return m_by == By::Years || m_by == By::Classes; }
    [[nodiscard]] QList<Part> parts(By by) const;
    [[nodiscard]] QList<Part> partsOfSchool(bool byYear) const;
    [[nodiscard]] std::vector<const Ledger*> everyone(bool ofSchool) const;
    [[nodiscard]] QList<Column> columns() const;
    [[nodiscard]] QList<Cell> cellsOf(const Cell& name, const Growth& growth) const;
    [[nodiscard]] QString excuse() const;
    void openWeek(int monday);

    ClassWatch& m_watch;
    SchoolWatch m_school;
    Period m_period;
    By m_by;
    Measure m_charted = Measure::Learnt;
    ChartModel m_chart;
    QList<Card> m_tiles;
};

} // namespace numberyard::teacher
