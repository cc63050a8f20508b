#pragma once

#include "kit/drawing/figures.h"
#include "kit/drawing/labels.h"

namespace numberyard::kit {

// What the drawing of each kind of figure works with.
class Sketch {
public:
    Sketch(Scene& into, const Figure& figure, QRectF room, const Handling* handling, std::string_view given);

    Scene& scene;
    // As it is to be, and as it is so far.
    const Figure& plan;
    Figure now;
    QRectF box;
    Slots places;

    [[nodiscard]] bool isHandled() const { return m_handling != nullptr; }
    [[nodiscard]] bool isFree() const { return m_handling && m_handling->free; }
    // It shows the child just what to build.
    [[nodiscard]] bool isOutlined() const { return m_handling && m_handling->outlined && !m_handling->free; }
    [[nodiscard]] int amounts() const { return static_cast<int>(plan.amounts.size()); }
    [[nodiscard]] const Amount& amount(int index) const {
        return now.amounts.at(static_cast<std::size_t>(index));
    }
    [[nodiscard]] int planned(int index) const {
        return plan.amounts.at(static_cast<std::size_t>(index)).count;
    }
    // Its size is still for the child to find.
    [[nodiscard]] bool hides(int index) const { return amount(index).sought && now.amounts != plan.amounts; }
    // Its pieces that are there and not crossed out.
    [[nodiscard]] int standing(int index) const;
    // Its pieces, with `spare` more if a child could add them.
    [[nodiscard]] int room(int index, int spare) const;
    // The same, for a figure whose spare places would look like a part of what is outlined.
    [[nodiscard]] int roomUnlessOutlined(int index, int spare) const {
        return room(index, isOutlined() ? 0 : spare);
    }
    // Of the amounts before it in its row, as they are to be.
    [[nodiscard]] Fraction before(int index) const;
    // The least size of a place that can be touched, and of text that could as well be left out.
    [[nodiscard]] double finger() const { return 0.024 * std::max(box.width(), 2.5 * box.height()); }
    [[nodiscard]] double legible() const { return std::max(6 * scene.pen(), box.width() / 60); }
    // Where the child's own answer leads. Nothing if there is no such place.
    [[nodiscard]] std::optional<Label> stray(double x = 0) const;
    // A number that the child gave, as they wrote it. Nothing if it is too long to show.
    [[nodiscard]] std::optional<Label> wrong(Fraction value) const;

    // Notes the piece's place, and returns how it is drawn. Nothing if it is not there.
    std::optional<Look> piece(int index, int number, QRectF place);
    // If it is taken away, or is to be. Returns whether it is.
    bool crossOut(int index, int number, QPointF centre, double side);
    std::optional<Look> counter(int index, int number, QRectF cell);
    void caption(const Term& text, QRectF place, double size = 1000, QColor ink = colour::ink);
    // Returns whether it could be read there, and so was written.
    bool captionIfLegible(const Term& text, QRectF place, double size, QColor ink = colour::ink);

private:
    [[nodiscard]] bool isLast(int index) const;

    const Handling* m_handling;
    std::string_view m_given;
};

double toDouble(Fraction value);
// Of a place-value chart, from the largest.
std::vector<Fraction> placesIn(const Figure& figure);
// An amount's colour for a line, and for a ground.
QColor deepOf(Amount::Tone tone);
QColor paleOf(Amount::Tone tone);
// For a number that is in an amount's colour, which is lighter while the amount is still to be built.
QColor inkOf(Amount::Tone tone, bool built);
// A place where a piece could go, and what a wrong answer adds.
inline constexpr Look socket{colour::sand, colour::none};
inline constexpr Look excess{colour::wrongFill, colour::wrong, 1, true};

void drawDots(Sketch& sketch);
void drawFrames(Sketch& sketch);
void drawPartWhole(Sketch& sketch);
void drawArray(Sketch& sketch);
void drawLine(Sketch& sketch);
void drawBlocks(Sketch& sketch);
void drawArea(Sketch& sketch);
void drawStrips(Sketch& sketch);
void drawBars(Sketch& sketch);
void drawColumns(Sketch& sketch);
void drawRegrouping(Sketch& sketch);
void drawRectangles(Sketch& sketch);
void drawRuler(Sketch& sketch);

std::vector<QSizeF> shapesOfDots(const Figure& figure);
std::vector<QSizeF> shapesOfFrames(const Figure& figure);
std::vector<QSizeF> shapesOfArray(const Figure& figure);
std::vector<QSizeF> shapesOfBlocks(const Figure& figure);
std::vector<QSizeF> shapesOfArea(const Figure& figure);
std::vector<QSizeF> shapesOfColumns(const Figure& figure);
std::vector<QSizeF> shapesOfRegrouping(const Figure& figure);
std::vector<QSizeF> shapesOfRectangles(const Figure& figure);
std::vector<QSizeF> shapesOfRuler(const Figure& figure);

} // namespace numberyard::kit
