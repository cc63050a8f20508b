#include "kit/drawing/cards.h"

#include <cmath>

namespace numberyard::kit {
namespace {

struct CardLayout {
    QRectF figure;
    QRectF text;
    // Which of the text's shapes it takes.
    std::size_t shape = 0;
    double merit = 0;
};

// Side by side. Both get the same scale, and then the text may grow a little into room that the figure cannot
// use.
CardLayout besideEachOther(QSizeF figure, QSizeF text, QRectF box, double most, double gap) {
    const double common = std::min({box.width() / (figure.width() + gap + text.width()),
                                    box.height() / figure.height(), box.height() / text.height()});
    const double unused =
        box.width() - ((figure.width() + gap) * std::min(box.height() / figure.height(), 1.3 * common));
    const double size =
        std::min({most, std::max(common, sizeToFit(text, {unused, box.height()})), 1.5 * common});
    CardLayout layout{box.adjusted(0, 0, -(size * text.width()) - (gap * common), 0), box};
    layout.text.setLeft(box.right() - (size * text.width()));
    // The smaller of the two counts twice.
    const double scale = sizeToFit(figure, layout.figure.size());
    layout.merit = scale * size * std::min(scale, size);
    return layout;
}

CardLayout overEachOther(QSizeF figure, QSizeF text, QRectF box, double most) {
    CardLayout layout = besideEachOther(figure.transposed(), text.transposed(),
                                        {box.topLeft(), box.size().transposed()}, most, 0.3);
    layout.figure = layout.figure.transposed();
    layout.text = layout.text.transposed();
    layout.text.moveBottomLeft(box.bottomLeft());
    return layout;
}

// The figure gives up what it cannot fill, so that the two stay together in the middle.
void closeUp(CardLayout& layout, QSizeF shape, bool rigid) {
    const double scale = sizeToFit(shape, layout.figure.size());
    const bool beside = layout.text.left() > layout.figure.left();
    const QSizeF spare = (layout.figure.size() - (shape * scale * (rigid ? 1.05 : 1.4))).expandedTo({0, 0});
    const QPointF half = beside ? QPointF(spare.width() / 2, 0) : QPointF(0, spare.height() / 2);
    layout.figure = {layout.figure.topLeft() + half, layout.figure.bottomRight() - half};
    layout.text.translate(-half);
}

// `weight` is how many times as large as the figure's labels the text should be.
CardLayout layOut(const Figure& figure, std::span<const QSizeF> texts, QRectF box, double most,
                  double weight) {
    CardLayout best{box, {}};
    for (const QSizeF shape : shapesOf(figure)) {
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const QSizeF text = weight * texts[index];
            for (CardLayout layout : {overEachOther(shape, text, box, most / weight),
                                      besideEachOther(shape, text, box, most / weight, 1)}) {
                if (layout.merit <= best.merit)
                    continue;
                closeUp(layout, shape, isRigid(figure));
                best = layout;
                best.shape = index;
            }
        }
    }
    return best;
}

// A child knows their own number, alone, in a fraction or a percentage, or at the end of the sum that tries
// it.
bool isRecognisable(const Correction& correction, std::string_view given) {
    const Figure& figure = correction.figure;
    return figure.stray == numberIn(given) || !correction.tried.empty() || figure.denominator > 0 ||
           figure.kind == Figure::Kind::Strips || figure.kind == Figure::Kind::Ruler;
}

} // namespace

void drawQuestion(Scene& scene, const Question& question, QRectF box, const Setting& setting, bool withLine) {
    const Parts& parts = question.parts();
    const bool placed = question.input() == AnswerInput::Line;
    // One with no blank of its own gets one, unless it is answered by a choice or on a line.
    const bool blankless =
        parts.text.find('?') == std::string::npos && question.input() <= AnswerInput::Keypad;
    const Term text = blankless ? say("# , ?", parts.text) : parts.text;
    if (!parts.shown || (placed && !withLine)) {
        typeset(scene, text, box, setting);
        return;
    }
    // It is laid out for an empty blank, so that the figure stays still while an answer is typed.
    const std::array ems{measure(text, {.digits = std::max(2, setting.blank.digits)})};
    const CardLayout layout = layOut(parts.shown, ems, box, setting.size, 1.6);
    Figure shown = parts.shown;
    if (const std::optional<Fraction> pin = placed ? numberIn(setting.blank.filling) : std::nullopt)
        shown.pins = {std::clamp(*pin, shown.from, shown.to)};
    drawFigure(scene, shown, layout.figure);
    Setting within = setting;
    within.size = sizeToFit(ems.front(), layout.text.size(), setting.size);
    typeset(scene, text, layout.text, within);
}

void drawStrategy(Scene& scene, const Correction& correction, QRectF box, double size,
                  std::string_view given) {
    Figure figure = correction.figure;
    if (!isRecognisable(correction, given))
        figure.stray.reset();
    const CardLayout layout = layOut(figure, measureSteps(correction.steps), box, size, 1);
    drawFigure(scene, figure, layout.figure, nullptr, given);
    typesetSteps(scene, correction.steps, layout.shape + 1, correction.figure ? layout.text : box, size);
}

} // namespace numberyard::kit
