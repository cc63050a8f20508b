#include "games/algebra/words/typeset.h"

#include <numeric>
#include <optional>

namespace numberyard::algebra {
namespace {

// Of a fraction's two rows.
constexpr qreal rowScale = 0.86;
constexpr qreal rowOffset = 0.41;
constexpr qreal stackedDepth = 1.62;

int nestingOf(QChar character) {
    return int{QStringView(u"([{").contains(character)} - int{QStringView(u")]}").contains(character)};
}

// How many characters from `from` on, forwards or backwards, make one factor or product.
qsizetype operandLength(QStringView text, qsizetype from, int step) {
    qsizetype at = from;
    for (int depth = 0; at >= 0 && at < text.size(); at += step) {
        const bool ends = text[at] == u' ' || (step < 0 && QStringView(u"+−×÷").contains(text[at]));
        depth += step * nestingOf(text[at]);
        if (depth < 0 || (depth == 0 && ends))
            break;
    }
    return std::abs(at - from);
}

bool isBracketed(QStringView text) {
    int depth = 0;
    for (const QChar character : text.chopped(1)) {
        depth += nestingOf(character);
        if (depth == 0)
            return false;
    }
    return depth > 0;
}

struct Stack {
    QStringView top;
    qsizetype sign = 0;
    QStringView bottom;
};

std::optional<Stack> stackAt(QStringView text, qsizetype sign) {
    const bool spaced = sign > 0 && text.mid(sign - 1, 3) == u" ÷ ";
    if (!spaced && text[sign] != u'/')
        return std::nullopt;
    const qsizetype gap = spaced ? 1 : 0;
    const QStringView before = text.left(sign - gap);
    const QStringView top = before.right(operandLength(before, before.size() - 1, -1));
    const QStringView bottom = text.mid(sign + gap + 1, operandLength(text, sign + gap + 1, 1));
    const QStringView earlier = before.chopped(top.size());
    const auto divides = [](QStringView row) { return row.contains(u'÷') || row.contains(u'/'); };
    bool whole = false;
    const qlonglong over = top.toLongLong(&whole);
    const qlonglong under = bottom.toLongLong();
    const bool sum =
        whole && under != 0 && (std::gcd(over, under) > 1 || under == 1 || earlier.endsWith(u"× "));
    if (top.isEmpty() || bottom.isEmpty() || divides(top) || divides(bottom) || earlier.endsWith(u"÷ ") ||
        earlier.endsWith(u'/') || earlier.endsWith(u'^') || (sum && spaced))
        return std::nullopt;
    return Stack{top, sign, bottom};
}

// Returns its width.
qreal setStack(SetLine& line, QStringView text, const Stack& stack, qreal left) {
    const auto bare = [](QStringView row) { return isBracketed(row) ? row.mid(1).chopped(1) : row; };
    const qreal width = (rowScale * std::max(widthOf(bare(stack.top)), widthOf(bare(stack.bottom)))) + 0.14;
    for (const QChar* each = stack.top.begin(); each != stack.bottom.end(); ++each)
        line.sorts[each - text.begin()] = {{left + (width / 2), 0}, 0};
    line.sorts[stack.sign] = {{left + (width / 2), 0}, 1, width - 0.1};
    for (const auto& [row, y] : {std::pair{bare(stack.top), -rowOffset}, {bare(stack.bottom), rowOffset}}) {
        qreal x = left + ((width - (rowScale * widthOf(row))) / 2);
        for (const QChar& character : row) {
            const qreal breadth = rowScale * widthOf({&character, 1});
            line.sorts[&character - text.begin()] = {{x + (breadth / 2), y},
                                                     character == u' ' ? 0 : rowScale};
            x += breadth;
        }
    }
    line.depth = stackedDepth;
    return width;
}

} // namespace

qreal widthOf(QStringView text) {
    qreal width = 0;
    for (const QChar character : text) {
        if (character == u' ')
            width += 0.14;
        else if (QStringView(u"()[]{}.").contains(character))
            width += 0.34;
        else
            width += character.isLetterOrNumber() && character < u'ɐ' ? 0.58 : 0.7;
    }
    return width;
}

SetLine typeset(QStringView text, bool stacked) {
    QList<Stack> stacks;
    for (qsizetype at = 0; stacked && at < text.size(); ++at) {
        if (const std::optional<Stack> stack = stackAt(text, at))
            stacks << *stack;
    }
    SetLine line{QList<Sort>(text.size())};
    std::optional<qreal> axis;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!stacks.isEmpty() && stacks.first().top.begin() == text.begin() + at) {
            line.width += setStack(line, text, stacks.first(), line.width);
            at = stacks.takeFirst().bottom.end() - text.begin() - 1;
            continue;
        }
        const qreal breadth = widthOf(text.mid(at, 1));
        line.sorts[at] = {{line.width + (breadth / 2), 0}, text[at] == u' ' ? 0.0 : 1.0};
        line.width += breadth;
        if (!axis && QStringView(u"=<>≤≥≠?").contains(text[at]))
            axis = line.sorts[at].centre.x();
    }
    line.axis = axis.value_or(line.width / 2);
    return line;
}

Column columnFor(const QStringList& lines, qreal width, qreal largest) {
    // A line that would make the rest unreadable is left to wrap by itself.
    constexpr qreal longest = 18;
    qreal left = 1;
    qreal right = 1;
    Column column;
    for (const QString& text : lines) {
        if (const SetLine line = typeset(text, true); line.width <= longest) {
            left = std::max(left, line.axis);
            right = std::max(right, line.width - line.axis);
            column.depth = std::max(column.depth, line.depth);
        }
    }
    column.side = std::min(largest, width / (left + right));
    column.axis = std::max(left * column.side, std::min(width / 2, width - (right * column.side)));
    return column;
}

} // namespace numberyard::algebra
