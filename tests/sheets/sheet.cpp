#include "sheets/sheet.h"

#include "kit/drawing/cards.h"
#include "kit/drawing/tools.h"
#include "kit/samples.h"
#include "school/words/question_words.h"
#include "ui/fonts/fonts.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace numberyard::test {
namespace {

// In the screen's pixels.
constexpr double gutter = 24;
constexpr double headline = 64;

class Sheet {
public:
    Sheet(QSizeF size, const SheetBoxes& boxes)
        : m_image((size * boxes.scale).toSize(), QImage::Format_RGB32), m_pen(boxes.pen) {
        m_image.fill(QColor(0xe6, 0xe1, 0xd6));
        m_painter.begin(&m_image);
        m_painter.scale(boxes.scale, boxes.scale);
    }

    void heading(const QString& text, QRectF over) {
        fonts::cover(text);
        QFont font = fonts::bold();
        font.setPixelSize(qRound(0.5 * headline));
        m_painter.setFont(font);
        m_painter.setPen(kit::colour::ink);
        m_painter.drawText(QRectF(over.left(), over.top() - headline, over.width(), headline),
                           Qt::AlignVCenter,
                           QFontMetricsF(font).elidedText(text, Qt::ElideRight, over.width()));
    }

    void card(QRectF box, const std::function<void(kit::Scene&)>& draw) {
        kit::Scene scene(m_pen);
        draw(scene);
        m_painter.fillRect(box, kit::colour::card);
        scene.paint(m_painter);
    }

    QImage finish() {
        m_painter.end();
        return m_image;
    }

private:
    QImage m_image;
    QPainter m_painter;
    double m_pen;
};

// A narrow card still has room for its heading.
double columnWidth(QSizeF box) {
    return std::max(box.width(), 700.0);
}

void drawRow(Sheet& sheet, const Question& question, QPointF corner, const SheetBoxes& boxes) {
    const Parts& parts = question.parts();
    const auto next = [&corner](QSizeF size, QSizeF column, const QString& heading, Sheet& into) {
        const QRectF box(corner, size);
        into.heading(heading, {corner, QSizeF(columnWidth(column), 0)});
        corner.rx() += columnWidth(column) + gutter;
        return box;
    };
    const QRectF asked =
        next(parts.shown ? boxes.illustrated : boxes.sum, boxes.illustrated, promptText(question), sheet);
    sheet.card(asked,
               [&](kit::Scene& scene) { kit::drawQuestion(scene, question, asked, {.size = 150}, true); });

    const Term wrong = wrongAnswerTo(question);
    const Correction correction = correctionOf(question, wrong);
    const QString tried =
        correction.tried.empty() ? QString() : u" (%1)"_s.arg(notationText(correction.tried));
    const QRectF strategy =
        next(boxes.strategy, boxes.strategy,
             u"Not %1%2. %3"_s.arg(notationText(wrong), tried, tipText(correction.tip)), sheet);
    sheet.card(strategy,
               [&](kit::Scene& scene) { kit::drawStrategy(scene, correction, strategy, 64, wrong); });

    const QString key = QString::fromUtf8(topicOf(question.topic()).key);
    const QString item = QString::fromStdString(question.item());
    for (const bool built : {false, true}) {
        const kit::Handling handling = handlingOf(parts.model, built, boxes.outlined);
        const QString own = question.isFact() ? key + u' ' + item : item;
        const QString name = built ? QString::fromUtf8(topicOf(question.topic()).name) : own;
        const QRectF bench = next(boxes.bench, boxes.bench, name, sheet);
        sheet.card(bench, [&](kit::Scene& scene) { kit::drawFigure(scene, parts.model, bench, &handling); });
    }
}

} // namespace

std::optional<SheetBoxes> SheetBoxes::named(const QString& name) {
    if (name == u"wide")
        return SheetBoxes{{900, 230}, {1100, 380}, {1400, 420}, {1500, 480}};
    if (name == u"portrait")
        return SheetBoxes{{700, 200}, {700, 420}, {700, 520}, {960, 520}, 4, 0.5};
    if (name == u"lane")
        return SheetBoxes{{420, 110}, {420, 170}, {420, 200}, {700, 260}, 2, 0.68};
    return std::nullopt;
}

QImage sheetOf(std::span<const Question> questions, const SheetBoxes& boxes) {
    const double pitch = headline + std::max(boxes.strategy.height(), boxes.bench.height());
    const double width =
        columnWidth(boxes.illustrated) + columnWidth(boxes.strategy) + (2 * columnWidth(boxes.bench));
    Sheet sheet({width + (5 * gutter), (pitch * static_cast<double>(questions.size())) + gutter}, boxes);
    for (int row = 0; const Question& question : questions)
        drawRow(sheet, question, {gutter, headline + (pitch * row++)}, boxes);
    return sheet.finish();
}

QImage sheetOfTools(const SheetBoxes& boxes) {
    const QSizeF pitch = boxes.bench + QSizeF(gutter, headline);
    Sheet sheet({(2 * pitch.width()) + gutter, (pitch.height() * kit::toolCount) + gutter}, boxes);
    for (int number = 0; number < 2 * kit::toolCount; ++number) {
        Figure figure = kit::toolOf(number / 2).figure;
        kit::Handling handling{.counts = {}, .free = true};
        for (Amount& amount : figure.amounts)
            handling.counts.push_back(amount.count *= number % 2);
        const int row = number / 2;
        const QRectF bench(QPointF(gutter + (number % 2 * pitch.width()), headline + (row * pitch.height())),
                           boxes.bench);
        sheet.heading(notationText(kit::readingOf(figure)), bench);
        sheet.card(bench, [&](kit::Scene& scene) { kit::drawFigure(scene, figure, bench, &handling); });
    }
    return sheet.finish();
}

} // namespace numberyard::test
