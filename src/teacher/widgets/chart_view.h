#pragma once

#include "school/print/chart.h"
#include "teacher/widgets/painted_area.h"

namespace numberyard::teacher {

class ChartModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)

public:
    void show(const QString& title, paper::Chart chart);
    [[nodiscard]] const paper::Chart& chart() const { return m_chart; }

signals:
    void changed();
    // The day of a bar or a point.
    void opened(int day);

private:
    QString m_title;
    paper::Chart m_chart;
};

// A chart whose points tell their values when pointed at, and open when tapped.
class ChartView : public PaintedArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(numberyard::teacher::ChartModel* model READ model WRITE setModel NOTIFY modelChanged)
    // The point under the keyboard's cursor, in words.
    Q_PROPERTY(QString description READ description NOTIFY pointed)

public:
    explicit ChartView(QQuickItem* parent = nullptr);

    [[nodiscard]] ChartModel* model() const { return m_model; }
    [[nodiscard]] QString description() const;
    void setModel(ChartModel* model);

signals:
    void modelChanged();
    void pointed();

protected:
    void draw(QPainter& painter) override;
    void land(int id, QPointF position, quint64 time) override;
    void slide(int id, QPointF position) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] paper::Chart chart() const { return m_model ? m_model->chart() : paper::Chart(); }
    [[nodiscard]] paper::ChartLayout layout() const;
    void choose(int point);

    QPointer<ChartModel> m_model;
    int m_chosen = -1;
};

} // namespace numberyard::teacher
