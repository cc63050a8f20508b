#include "kit/drawing/sketch.h"
#include "school/words/question_words.h"

#include <algorithm>

// The written methods.
namespace numberyard::kit {
namespace {

constexpr QColor carried(0xc2, 0x4e, 0x00);

// Squared paper. Columns are counted from the right, and rows from the top.
class Squares {
public:
    Squares(Sketch& sketch, int columns, double rows, int decimals)
        : m_scene(sketch.scene), m_columns(columns), m_decimals(decimals),
          m_side(std::min(sketch.box.height() / rows, sketch.box.width() / columns)),
          m_corner(around(sketch.box.center(), columns * m_side, rows * m_side).topRight()) {}

    [[nodiscard]] QPointF at(double column, double row) const {
        return m_corner + (m_side * QPointF(-column - 0.5, row + 0.5));
    }

    // A band behind each column keeps the eye in its place.
    void bands(double rows, int bare = 1) {
        for (int column = 0; column + bare < m_columns; ++column)
            m_scene.box({at(column + 0.46, -0.5), at(column - 0.46, rows - 0.5)}, 0.2 * m_side, socket);
    }

    // With a remainder it is not yet the answer, which a story may want rounded.
    void result(double first, double last, double row, bool exact = true) {
        m_scene.box({at(first + 0.5, row - 0.46), at(last - 0.5, row + 0.46)}, 0.2 * m_side,
                    exact ? Look{colour::rightFill, colour::right} : socket);
    }

    void answer(std::int64_t value, double row) {
        result(m_columns - 2, 0, row);
        number(value, row);
    }

    void number(std::int64_t value, double row, int firstColumn = 0) {
        for (int column = 0; value > 0 || column <= m_decimals; ++column, value /= 10)
            m_scene.write(QString::number(value % 10), at(firstColumn + column, row), m_side);
        if (m_decimals > 0)
            m_scene.write(digitsText("."), at(m_decimals - 0.5, row), 0.9 * m_side);
    }

    void small(std::int64_t value, double column, double row) {
        m_scene.write(QString::number(value), at(column, row), 0.52 * m_side, carried);
    }

    void broughtDown(std::int64_t digit, int column, double row) {
        m_scene.write(QString::number(digit), at(column, row), m_side, carried);
    }

    void sign(char sign, double row, std::optional<int> column = {}) {
        m_scene.write(symbolText({Token::Kind::Sign, std::string(1, sign)}),
                      at(column.value_or(m_columns - 1), row), m_side);
    }

    void rule(double row) { m_scene.line(at(m_columns - 0.6, row - 0.5), at(-0.4, row - 0.5)); }

    void strike(int column, double row) {
        m_scene.strike(at(column + 0.3, row + 0.3), at(column - 0.3, row - 0.3), carried);
    }

private:
    Scene& m_scene;
    int m_columns;
    int m_decimals;
    double m_side;
    QPointF m_corner;
};

int digitsIn(std::int64_t number) {
    return static_cast<int>(std::to_string(number).size());
}

// A sum, or a product by one digit. What is carried goes under the answer.
void drawCarrying(Sketch& sketch, std::int64_t first, std::int64_t second, int decimals) {
    const bool adding = sketch.plan.sign == '+';
    const std::int64_t result = adding ? first + second : first * second;
    Squares squares(sketch, std::max(digitsIn(result), decimals + 1) + 1, 3.9, decimals);
    squares.bands(3.9);
    squares.number(first, 0);
    squares.number(second, 1);
    squares.sign(sketch.plan.sign, 1);
    squares.rule(2);
    squares.answer(result, 2.2);
    std::int64_t carry = 0;
    for (int column = 1; first >= 10 || (adding && second >= 10);
         ++column, first /= 10, second /= adding ? 10 : 1) {
        carry = (carry + (adding ? (first % 10) + (second % 10) : first % 10 * second)) / 10;
        if (carry > 0)
            squares.small(carry, column, 3.04);
    }
}

void drawExchanging(Sketch& sketch, std::int64_t whole, std::int64_t taken, int decimals) {
    Squares squares(sketch, std::max(digitsIn(whole), decimals + 1) + 1, 3.9, decimals);
    squares.bands(3.9);
    squares.number(whole, 0.6);
    squares.number(taken, 1.6);
    squares.sign('-', 1.6);
    squares.rule(2.6);
    squares.answer(whole - taken, 2.8);
    for (int column = 0, lent = 0; whole > 0; ++column, whole /= 10, taken /= 10) {
        const std::int64_t left = (whole % 10) - lent;
        const int borrowed = left < taken % 10 ? 1 : 0;
        if (lent + borrowed > 0) {
            squares.strike(column, 0.6);
            squares.small(left + (std::int64_t{10} * borrowed), column, -0.2);
        }
        lent = borrowed;
    }
}

void drawLongProduct(Sketch& sketch, std::int64_t first, std::int64_t second) {
    Squares squares(sketch, digitsIn(first * second) + 1, 5.4, 0);
    squares.bands(5.4);
    squares.number(first, 0);
    squares.number(second, 1);
    squares.sign('*', 1);
    squares.rule(2);
    squares.number(first * (second % 10), 2.1);
    squares.number(first * (second - (second % 10)), 3.1);
    squares.rule(4.15);
    squares.answer(first * second, 4.35);
}

void drawBusStop(Sketch& sketch, std::int64_t whole, std::int64_t divisor) {
    const std::string digits = std::to_string(whole);
    const int length = static_cast<int>(digits.size());
    // Each digit has room before it for what is passed on.
    constexpr double pitch = 1.3;
    const double end = whole % divisor == 0 ? 0 : 2;
    Squares squares(sketch, static_cast<int>(std::ceil((pitch * length) + end + 1.0)), 2.6, 0);
    const double side = squares.at(0, 1).y() - squares.at(0, 0).y();
    const auto columnOf = [&](int place) { return end + (pitch * (length - 1 - place)); };
    squares.result(columnOf(0), 0, 0.1, end == 0);
    std::int64_t left = 0;
    for (int place = 0; place < length; ++place) {
        if (left > 0)
            squares.small(left, columnOf(place) + 0.52, 1.2);
        const int digit = digits[static_cast<std::size_t>(place)] - '0';
        left = (10 * left) + digit;
        sketch.scene.write(QString::number(digit), squares.at(columnOf(place), 1.4), side);
        if (place > 0 || left >= divisor)
            sketch.scene.write(QString::number(left / divisor), squares.at(columnOf(place), 0.1), side);
        left %= divisor;
    }
    QPainterPath stop(squares.at(columnOf(0) + 0.6, 1.95));
    stop.lineTo(squares.at(columnOf(0) + 0.6, 0.75));
    stop.lineTo(squares.at(end - 0.45, 0.75));
    sketch.scene.shape(stop, {});
    sketch.caption(static_cast<int>(divisor), around(squares.at(columnOf(0) + 1.2, 1.4), 1.05 * side, side),
                   side);
    if (left > 0)
        sketch.caption(say("r #", static_cast<int>(left)), around(squares.at(0.5, 0.1), 1.6 * side, side),
                       side, carried);
}

// The quotient and the dividend, and then two rows for each digit of the quotient that is not 0.
double rowsOfLongDivision(std::int64_t whole, std::int64_t divisor) {
    const std::string quotient = std::to_string(whole / divisor);
    return 2.2 + (2.1 * static_cast<double>(std::ssize(quotient) - std::ranges::count(quotient, '0')));
}

void drawLongDivision(Sketch& sketch, std::int64_t whole, std::int64_t divisor) {
    const std::string digits = std::to_string(whole);
    const int length = digitsIn(whole);
    const double rows = rowsOfLongDivision(whole, divisor);
    Squares squares(sketch, length + digitsIn(divisor) + 1, rows, 0);
    squares.bands(rows, digitsIn(divisor) + 1);
    squares.result(length - 1, 0, 0);
    squares.number(whole / divisor, 0);
    double row = 1.2;
    squares.number(whole, row);
    squares.number(divisor, row, length + 1);
    QPainterPath stop(squares.at(length, 1.7));
    stop.lineTo(squares.at(length, 0.62));
    stop.lineTo(squares.at(-0.45, 0.62));
    sketch.scene.shape(stop, {});
    std::int64_t left = 0;
    bool begun = false;
    for (int column = length - 1; column >= 0; --column) {
        const int digit = digits[static_cast<std::size_t>(length - 1 - column)] - '0';
        left = (10 * left) + digit;
        if (begun)
            squares.broughtDown(digit, column, row);
        const std::int64_t taken = left - (left % divisor);
        if (taken == 0)
            continue;
        const int width = digitsIn(left);
        squares.number(taken, row + 1, column);
        squares.sign('-', row + 1, column + width);
        sketch.scene.line(squares.at(column + width - 0.6, row + 1.55), squares.at(column - 0.4, row + 1.55));
        begun = true;
        row += 2.1;
        left -= taken;
        if (left > 0 || column == 0)
            squares.number(left, row, column);
    }
}

} // namespace

std::vector<QSizeF> shapesOfColumns(const Figure& figure) {
    const Fraction first = figure.totalOf(0);
    const Fraction second = figure.totalOf(1);
    const auto digits = static_cast<double>(Term(first).size());
    if (figure.sign == ':' && second > 9)
        return {1.15 * QSizeF(digits + 3, rowsOfLongDivision(first.numerator(), second.numerator()))};
    if (figure.sign == ':')
        return {1.5 * QSizeF((1.3 * digits) + ((first / second).isWhole() ? 1.5 : 3.5), 2.6)};
    const bool twoRows = figure.sign == '*' && second > 9;
    return {1.5 * QSizeF(digits + (twoRows ? 3 : 2), twoRows ? 5.4 : 3.9)};
}

void drawColumns(Sketch& sketch) {
    Fraction first = sketch.plan.totalOf(0);
    Fraction second = sketch.plan.totalOf(1);
    int decimals = 0;
    for (; !first.isWhole() || !second.isWhole(); ++decimals) {
        first = first * 10;
        second = second * 10;
    }
    if (sketch.plan.sign == '-')
        drawExchanging(sketch, first.numerator(), second.numerator(), decimals);
    else if (sketch.plan.sign == ':' && second > 9)
        drawLongDivision(sketch, first.numerator(), second.numerator());
    else if (sketch.plan.sign == ':')
        drawBusStop(sketch, first.numerator(), second.numerator());
    else if (sketch.plan.sign == '*' && second > 9)
        drawLongProduct(sketch, first.numerator(), second.numerator());
    else
        drawCarrying(sketch, first.numerator(), second.numerator(), decimals);
}

} // namespace numberyard::kit
