#include "kit/model/faces.h"

#include "school/words/question_words.h"

namespace numberyard::kit {

SceneItem::SceneItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &SceneItem::changed, this, &SceneItem::polish);
}

Scene SceneItem::scene() const {
    Scene made(m_pen, m_ink);
    if (!room().isEmpty())
        draw(made, room());
    return made;
}

void SceneItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    if (now.size() != before.size())
        polish();
}

void SceneItem::updatePolish() {
    m_scene = scene();
    update();
}

Blank FormulaItem::blank() const {
    return {.filling = m_filling.toStdString(), .fill = m_tone, .struck = m_struck, .digits = m_digits};
}

qreal FormulaItem::aspect() const {
    const QSizeF ems = measure(m_notation.toStdString(), blank());
    return ems.width() / std::max(1.0, ems.height());
}

QString FormulaItem::spoken() const {
    return spokenNotation(m_notation.toStdString());
}

void FormulaItem::draw(Scene& scene, QRectF box) const {
    const Setting setting{.size = largest(), .blank = blank()};
    if (m_notation.isEmpty())
        drawQuestion(scene, m_question.question, box, setting, m_withLine);
    else
        typeset(scene, m_notation.toStdString(), box, setting);
}

void StrategyItem::draw(Scene& scene, QRectF box) const {
    drawStrategy(scene, correction(), box, largest(), m_given.toStdString());
}

FigureItem::FigureItem(QQuickItem* parent) : SceneItem(parent) {
    const auto fill = [this, parent] { setSize(parent->size()); };
    connect(parent, &QQuickItem::widthChanged, this, fill);
    connect(parent, &QQuickItem::heightChanged, this, fill);
}

void FigureItem::show(Figure figure, std::optional<Handling> handling) {
    m_figure = std::move(figure);
    m_handling = std::move(handling);
    emit changed();
}

Slots FigureItem::places() const {
    Scene unseen(pen());
    return drawFigure(unseen, m_figure, room(), m_handling ? &*m_handling : nullptr);
}

void FigureItem::draw(Scene& scene, QRectF box) const {
    drawFigure(scene, m_figure, box, m_handling ? &*m_handling : nullptr);
}

} // namespace numberyard::kit
