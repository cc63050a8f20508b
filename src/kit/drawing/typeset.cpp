#include "kit/drawing/typeset.h"

#include "school/words/question_words.h"

#include <functional>

namespace numberyard::kit {
namespace {

// All in ems.
constexpr double wordGap = 0.26;
constexpr double lineHeight = 1.0;
constexpr double partSize = 0.74;
constexpr double ruleGap = 0.06;

// Something that is drawn about its centre, at some size.
struct Piece {
    QSizeF size;
    std::function<void(Scene&, QPointF centre, double size)> draw = [](Scene&, QPointF, double) {};
};

Piece pieceOf(const QString& text, QColor ink) {
    return {{Scene::widthOf(text), lineHeight},
            [=](Scene& scene, QPointF centre, double size) { scene.write(text, centre, size, ink); }};
}

Piece gapOf(double width) {
    return {{width, 0}};
}

Piece inARow(std::vector<Piece> pieces) {
    QSizeF whole(0, 0);
    for (const Piece& piece : pieces)
        whole = {whole.width() + piece.size.width(), std::max(whole.height(), piece.size.height())};
    return {whole, [whole, pieces = std::move(pieces)](Scene& scene, QPointF centre, double size) {
                double left = -whole.width() / 2;
                for (const Piece& piece : pieces) {
                    piece.draw(scene, centre + QPointF(size * (left + (piece.size.width() / 2)), 0), size);
                    left += piece.size.width();
                }
            }};
}

Piece shrunk(const Piece& piece, double share, double rise = 0) {
    return {piece.size * share, [=](Scene& scene, QPointF centre, double size) {
                piece.draw(scene, centre - QPointF(0, rise * size), share * size);
            }};
}

Piece stacked(const Piece& top, const Piece& bottom, QColor ink) {
    const double width = std::max({top.size.width(), bottom.size.width(), 0.4}) + 0.14;
    // A digit has room of its own over and under it, and a blank has none.
    const auto reach = [](const Piece& part) {
        return part.size.height() + (part.size.height() > partSize ? 0.12 : 0);
    };
    const double half = std::max(reach(top), reach(bottom)) + (2 * ruleGap);
    return {{width, 2 * half}, [=](Scene& scene, QPointF centre, double size) {
                top.draw(scene, centre - QPointF(0, size * ((reach(top) / 2) + ruleGap)), size);
                bottom.draw(scene, centre + QPointF(0, size * ((reach(bottom) / 2) + ruleGap)), size);
                scene.box(around(centre, size * width, 0.075 * size), 0.035 * size, {ink, colour::none});
            }};
}

// Two pairs, and for an odd number one more, so that the word need not be read.
Piece pairsFor(bool odd) {
    return {{odd ? 1.35 : 0.95, lineHeight}, [odd](Scene& scene, QPointF centre, double size) {
                for (int dot = 0; dot < (odd ? 5 : 4); ++dot) {
                    const int column = dot / 2;
                    const QPointF place((0.42 * column) - (odd ? 0.5 : 0.3), dot % 2 == 0 ? 0.21 : -0.21);
                    scene.counter(around(centre + (size * place), 0.34 * size, 0.34 * size),
                                  {dot == 4 ? colour::second : colour::first});
                }
            }};
}

// From one number of a sequence to the next. A comma could be taken for a decimal mark.
Piece onward() {
    return {{0.3, lineHeight}, [](Scene& scene, QPointF centre, double size) {
                QPainterPath chevron(centre + (size * QPointF(-0.07, -0.14)));
                chevron.lineTo(centre + (size * QPointF(0.07, 0)));
                chevron.lineTo(centre + (size * QPointF(-0.07, 0.14)));
                chevron.closeSubpath();
                scene.shape(chevron, {colour::faint, colour::faint});
            }};
}

Piece lineOf(std::vector<Token> tokens, QColor ink, const Blank* blank);

Piece boxOf(const Blank& blank) {
    std::string typed = blank.filling;
    // A mixed number, as a keyboard types it.
    if (typed.find('/') != std::string::npos && typed.find('=') == std::string::npos)
        std::ranges::replace(typed, ' ', '_');
    const bool minus = typed == "-";
    Piece inside =
        minus ? pieceOf(digitsText(typed), blank.ink) : lineOf(tokensOf(typed), blank.ink, nullptr);
    if (typed.empty())
        inside = blank.marked ? pieceOf(QStringLiteral("?"), blank.ink) : gapOf(0);
    const QSizeF whole(std::max({inside.size.width() + 0.36, (0.6 * blank.digits) + 0.36, 1.1}),
                       std::max(inside.size.height(), lineHeight) + 0.2);
    return {whole, [=](Scene& scene, QPointF centre, double size) {
                const QRectF box = around(centre, size * whole.width(), size * whole.height());
                scene.tile(box, 0.22 * size, {blank.fill});
                inside.draw(scene, centre - QPointF(0, 0.03 * size), size);
                if (blank.struck)
                    scene.strike(scaled(box, 0.85).bottomLeft(), scaled(box, 0.85).topRight(), colour::wrong,
                                 1.4);
            }};
}

Piece numberOf(const Token& token, QColor ink, const Blank* blank) {
    const auto part = [&](const std::string& digits) {
        return digits == "?" && blank ? boxOf(*blank) : pieceOf(digitsText(digits), ink);
    };
    std::vector<Piece> pieces{part(token.text)};
    if (token.stacked)
        pieces.insert(pieces.end(), {gapOf(token.text.empty() ? 0 : 0.1),
                                     stacked(shrunk(part(token.top), partSize),
                                             shrunk(part(token.bottom), partSize), ink)});
    if (!token.power.empty())
        pieces.push_back(shrunk(part(token.power), 0.55, 0.26));
    if (token.percent && withPercentSign(QStringLiteral("0")).startsWith(u'%'))
        pieces.insert(pieces.begin(), {pieceOf(QStringLiteral("%"), ink), gapOf(0.06)});
    else if (token.percent)
        pieces.insert(pieces.end(), {gapOf(0.06), pieceOf(QStringLiteral("%"), ink)});
    return inARow(std::move(pieces));
}

Piece lineOf(std::vector<Token> tokens, QColor ink, const Blank* blank) {
    tokens = inDrawingOrder(std::move(tokens));
    std::vector<Piece> pieces;
    const Token* before = nullptr;
    for (const Token& token : tokens) {
        // A sign that leads, as on a jump, belongs to its number.
        const bool led =
            before == tokens.data() && tokens.size() == 2 && (before->is("+") || before->is("-"));
        if (before)
            pieces.push_back(gapOf(led || before->is("(") || token.is(")") ? 0.04 : wordGap));
        before = &token;
        if (token.text == "odd" || token.text == "even")
            pieces.push_back(pairsFor(token.text == "odd"));
        if (token.kind == Token::Kind::Number)
            pieces.push_back(numberOf(token, ink, blank));
        else
            pieces.push_back(token.is(",") ? onward() : pieceOf(symbolText(token), ink));
    }
    return inARow(std::move(pieces));
}

// What is known stands small above what is asked, and two such lines stand side by side.
Piece wholeOf(std::string_view notation, QColor ink, const Blank& blank) {
    constexpr double knownSize = 0.62;
    const std::size_t end = notation.rfind(';');
    Piece asked = lineOf(tokensOf(notation.substr(end + 1)), ink, &blank);
    if (end == std::string_view::npos)
        return asked;
    const std::string_view earlier = notation.substr(0, end);
    const std::size_t split = earlier.find(';');
    std::vector<Piece> lines{lineOf(tokensOf(earlier.substr(0, split)), colour::soft, nullptr)};
    if (split != std::string_view::npos)
        lines.insert(lines.end(),
                     {gapOf(1.4), lineOf(tokensOf(earlier.substr(split + 1)), colour::soft, nullptr)});
    const Piece known = shrunk(inARow(lines), knownSize);
    const QSizeF whole(std::max(known.size.width(), asked.size.width()),
                       known.size.height() + asked.size.height() + 0.1);
    return {
        whole, [=](Scene& scene, QPointF centre, double size) {
            known.draw(scene, centre - QPointF(0, size * (whole.height() - known.size.height()) / 2), size);
            asked.draw(scene, centre + QPointF(0, size * (whole.height() - asked.size.height()) / 2), size);
        }};
}

Piece onATab(const Piece& step, QColor fill) {
    const QSizeF whole = step.size + QSizeF(1.3, 0.66);
    return {whole, [=](Scene& scene, QPointF centre, double size) {
                const QRectF tab =
                    inset(around(centre, size * whole.width(), size * whole.height()), 0.13 * size);
                scene.box(tab, 0.45 * size, {fill, colour::none});
                step.draw(scene, centre, size);
            }};
}

std::vector<Piece> tabsOf(std::span<const Term> steps) {
    std::vector<Piece> tabs;
    for (const Term& step : steps)
        tabs.push_back(onATab(wholeOf(step, colour::ink, {}),
                              &step == &steps.back() ? colour::rightFill : colour::sand));
    return tabs;
}

Piece inRowsOf(std::span<const Piece> pieces, std::size_t across) {
    std::vector<Piece> rows;
    QSizeF whole(0, 0);
    for (std::size_t first = 0; first < pieces.size(); first += across) {
        const auto some = pieces.subspan(first, std::min(across, pieces.size() - first));
        const QSizeF row = rows.emplace_back(inARow({some.begin(), some.end()})).size;
        whole = {std::max(whole.width(), row.width()), whole.height() + row.height()};
    }
    return {whole, [whole, rows = std::move(rows)](Scene& scene, QPointF centre, double size) {
                double top = -whole.height() / 2;
                for (const Piece& row : rows) {
                    row.draw(scene, centre + QPointF(0, size * (top + (row.size.height() / 2))), size);
                    top += row.size.height();
                }
            }};
}

} // namespace

double sizeToFit(QSizeF ems, QSizeF room, double most) {
    return std::max(0.0, std::min({most, room.width() / std::max(0.1, ems.width()),
                                   room.height() / std::max(0.1, ems.height())}));
}

QSizeF measure(std::string_view notation, const Blank& blank) {
    return wholeOf(notation, colour::ink, blank).size;
}

double typeset(Scene& scene, std::string_view notation, QRectF box, const Setting& setting) {
    const Piece whole = wholeOf(notation, setting.ink, setting.blank);
    const double size = sizeToFit(whole.size, box.size(), setting.size);
    whole.draw(scene, box.center(), size);
    return size;
}

void typesetSteps(Scene& scene, std::span<const Term> steps, std::size_t across, QRectF box, double size) {
    const Piece whole = inRowsOf(tabsOf(steps), across);
    whole.draw(scene, box.center(), sizeToFit(whole.size, box.size(), size));
}

std::vector<QSizeF> measureSteps(std::span<const Term> steps) {
    const std::vector<Piece> tabs = tabsOf(steps);
    std::vector<QSizeF> sizes;
    for (std::size_t across = 1; across <= tabs.size(); ++across)
        sizes.push_back(inRowsOf(tabs, across).size);
    return sizes;
}

} // namespace numberyard::kit
