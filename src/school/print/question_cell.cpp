#include "school/print/question_cell.h"

#include "kit/drawing/cards.h"
#include "school/print/page.h"
#include "school/words/question_words.h"

#include <utility>

namespace numberyard::paper {
namespace {

constexpr double sumSize = 22;
constexpr double sceneWeight = 0.9;

bool hasFractionAnswer(const Question& question) {
    return question.input() == AnswerInput::Keypad && question.answer().find('/') != std::string::npos;
}

kit::Blank blankFor(const Question& question, const CellStyle& style, bool solved) {
    // A lone stroke makes the box tall enough to write a fraction in.
    const Term empty = hasFractionAnswer(question) ? "/" : "";
    return {.filling = solved ? question.answer() : empty,
            .fill = colour::white,
            .ink = solved ? colour::answer : colour::white,
            .digits = style.digits,
            .marked = false};
}

void drawAsked(kit::Scene& scene, QRectF box, const Question& question, const kit::Setting& setting) {
    const Parts& parts = question.parts();
    if (parts.text == "?" && question.input() == AnswerInput::Choice) {
        // The ring is the answer, so there is no box.
        if (parts.shown)
            kit::drawFigure(scene, parts.shown, box);
    } else if (parts.shown && hasFractionAnswer(question)) {
        const double width = sumSize * kit::measure(parts.text, {.digits = setting.blank.digits}).width();
        kit::typeset(scene, parts.text, takeEnd(box, std::min(width + 8, box.width() / 2), 6), setting);
        kit::drawFigure(scene, parts.shown, box);
    } else if (parts.shown.kind == Figure::Kind::Frames && box.height() > 2.4 * sumSize &&
               parts.text != "?") {
        // On the screen the sum shrinks with long frames, but here a child has to write in its box.
        kit::typeset(scene, parts.text, takeBottom(box, std::min(box.height() / 2, 1.25 * sumSize), 2),
                     setting);
        kit::drawFigure(scene, parts.shown, box);
    } else {
        kit::drawQuestion(scene, question, box, setting, true);
    }
}

void drawChoices(kit::Scene& scene, QRectF row, const Question& question, bool solved) {
    const std::vector<Term>& choices = question.parts().choices;
    for (int index = 0; const Term& choice : choices) {
        const QRectF tab = cellOf(row, {static_cast<int>(choices.size()), 1}, index++, {6, 0});
        const bool ringed = solved && choice == question.answer();
        scene.box(tab, 8, {colour::white, ringed ? colour::answer : colour::rule, ringed ? 2.0 : 1.0});
        kit::typeset(scene, choice, tab.adjusted(4, 2, -4, -2), {.size = 17});
    }
}

void drawSquares(Page& page, QRectF box) {
    // 7 mm, as in an exercise book.
    constexpr double side = 20;
    const QSize squares(static_cast<int>(box.width() / side), static_cast<int>(box.height() / side));
    const QRectF grid = centredIn(box, QSizeF(squares) * side);
    for (int column = 0; column <= squares.width(); ++column) {
        const QPointF along(column * side, 0);
        page.line(grid.topLeft() + along, grid.bottomLeft() + along, colour::rule, 0.3);
    }
    for (int row = 0; row <= squares.height(); ++row) {
        const QPointF down(0, row * side);
        page.line(grid.topLeft() + down, grid.topRight() + down, colour::rule, 0.3);
    }
}

void drawScene(Page& page, QRectF box, const std::function<void(kit::Scene&, QRectF)>& compose) {
    page.figure(box, [&compose](QPainter& painter, QRectF place) {
        kit::Scene scene(sceneWeight);
        compose(scene, place);
        scene.paint(painter);
    });
}

} // namespace

int digitsFor(std::span<const Question> questions) {
    qsizetype most = 2;
    for (const Question& question : questions) {
        if (question.input() == AnswerInput::Keypad && !hasFractionAnswer(question))
            most = std::max(most, notationText(question.answer()).size());
    }
    return static_cast<int>(most);
}

bool needsWholeWidth(const Question& question, const CellStyle& style) {
    // At 15 points.
    constexpr double mostEms = 15;
    return kit::measure(question.parts().text, blankFor(question, style, true)).width() > mostEms;
}

void drawQuestionCell(Page& page, QRectF cell, const Question& question, const CellStyle& style,
                      bool solved) {
    cell.adjust(16, 5, -10, -5);
    if (const QString prompt = promptText(question); !prompt.isEmpty()) {
        const bool story = isStory(question);
        page.text(takeTop(cell, story ? 48 : 15, 1), prompt,
                  {.size = story ? 12.0 : 11.0, .align = Align::Centre});
    }
    // A sign can be written in its box, and then a picture has more use for the room.
    const bool boxed = question.parts().text != "?" && question.parts().text.find('?') != std::string::npos;
    if (question.input() == AnswerInput::Choice && !(boxed && question.parts().shown))
        drawScene(page, takeBottom(cell, 28, 3),
                  [&](kit::Scene& scene, QRectF row) { drawChoices(scene, row, question, solved); });
    if (style.squared) {
        const double height =
            sumSize * kit::measure(question.parts().text, blankFor(question, style, true)).height();
        const QRectF sum = takeTop(cell, height + 2, 2);
        drawSquares(page, std::exchange(cell, sum));
    }
    const kit::Setting setting{.size = sumSize, .blank = blankFor(question, style, solved)};
    drawScene(page, cell, [&](kit::Scene& scene, QRectF box) { drawAsked(scene, box, question, setting); });
}

} // namespace numberyard::paper
