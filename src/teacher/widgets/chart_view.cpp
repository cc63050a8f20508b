#include "teacher/widgets/chart_view.h"

#include "school/words/figure_words.h"
#include "ui/fonts/fonts.h"

#include <QKeyEvent>

namespace numberyard::teacher {

void ChartModel::show(const QString& title, paper::Chart chart) {
    m_title = title;
    m_chart = std::move(chart);
    emit changed();
}

ChartView::ChartView(QQuickItem* parent) : PaintedArea(parent) {
    connect(this, &PaintedArea::styleChanged, this, &ChartView::repaint);
    connect(this, &QQuickItem::activeFocusChanged, this,
            [this](bool focused) { choose(focused ? static_cast<int>(chart().points.size()) - 1 : -1); });
    connect(this, &TapArea::tapped, this, [this] {
        if (m_chosen >= 0 && m_chosen < chart().points.size())
            emit m_model->opened(chart().points.at(m_chosen).day);
    });
}

QString ChartView::description() const {
    const paper::Chart::Point point = chart().points.value(m_chosen);
    return m_chosen < 0 ? QString()
                        : dayText(point.day) + u' ' + chart().format.arg(numberText(point.value, 1));
}

void ChartView::setModel(ChartModel* model) {
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model)
        connect(model, &ChartModel::changed, this, &ChartView::repaint);
    repaint();
    emit modelChanged();
}

void ChartView::draw(QPainter& painter) {
    if (!chart().points.isEmpty())
        layout().draw(painter, m_chosen);
}

void ChartView::land(int id, QPointF position, quint64 time) {
    choose(layout().pointNear(position.x()));
    TapArea::land(id, position, time);
}

void ChartView::slide(int id, QPointF position) {
    // A finger that moves along is reading the values, and opens nothing.
    if (const int point = layout().pointNear(position.x()); point != m_chosen) {
        choose(point);
        TapArea::cancel(id);
    }
    TapArea::slide(id, position);
}

void ChartView::hoverMoveEvent(QHoverEvent* event) {
    if (event->position() != event->oldPosF())
        choose(layout().pointNear(event->position().x()));
}

void ChartView::hoverLeaveEvent(QHoverEvent* event) {
    TapArea::hoverLeaveEvent(event);
    choose(-1);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int last = static_cast<int>(chart().points.size()) - 1;
    if (last >= 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        choose(std::clamp(m_chosen + (event->key() == Qt::Key_Left ? -1 : 1), 0, last));
    else
        event->ignore();
}

paper::ChartLayout ChartView::layout() const {
    QFont font = fonts::regular();
    font.setPixelSize(qRound(0.86 * em()));
    return {chart(), boundingRect(), font};
}

void ChartView::choose(int point) {
    if (std::exchange(m_chosen, point) == point)
        return;
    repaint();
    emit pointed();
}

} // namespace numberyard::teacher
