#include "school/print/desk_paper.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

#include <QPainterPath>

#include <qrcodegen.hpp>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

constexpr QSize cardGrid(2, 4);
constexpr int cardsOnAPage = cardGrid.width() * cardGrid.height();

// Numbered, so that the order is plain in any language.
void drawPassword(Page& page, QRectF strip, const QList<int>& password) {
    const QStringList pictures = passwordPictures();
    page.text(takeStart(strip, 62, 6), Paper::tr("Then I tap"),
              {.size = 10, .colour = colour::soft, .align = Align::Centre});
    const int count = static_cast<int>(password.size());
    for (int index = 0; index < count; ++index) {
        const QRectF cell = cellOf(strip, {count, 1}, index, {7, 0});
        const double side = std::min(cell.width(), cell.height());
        const QRectF tile = centredIn(cell, {side, side});
        page.panel(tile, 8, colour::white, colour::ink, 1);
        // A later version's records may name a picture that this one lacks.
        if (const QString picture = pictures.value(password[index]); !picture.isEmpty())
            page.picture(centredIn(tile, tile.size() * 0.76), u"passwords/"_s + picture);
        const QRectF disc(tile.topLeft() - QPointF(4, 4), QSizeF(13, 13));
        page.panel(disc, 6.5, colour::sun, colour::ink, 0.8);
        page.text(disc, QString::number(index + 1), {.size = 8, .bold = true, .align = Align::Centre});
    }
}

void drawCard(Page& page, QRectF card, const Pupil& pupil, const QString& className) {
    card.adjust(8, 8, -8, -8);
    page.panel(card, 13, colour::white, colour::teal, 2);
    card.adjust(11, 9, -11, -10);
    if (!pupil.password.isEmpty())
        drawPassword(page, takeBottom(card, 47, 9), pupil.password);
    const double side = pupil.password.isEmpty() ? 78 : 66;
    page.portrait(centredIn(takeStart(card, side, 10), {side, side}), pupil.picture);

    card = centredIn(card, {card.width(), std::min(card.height(), 112.0)});
    QRectF top = takeTop(card, 14, 1);
    page.picture(takeStart(top, 56), u"common/logo"_s);
    const Type ofClass{.size = 9, .bold = true, .colour = colour::teal};
    page.text(takeBottom(card, std::min(20.0, Page::heightOf(className, card.width(), ofClass))), className,
              ofClass);
    page.text(card.adjusted(0, 1, 0, -3), pupil.fullName(), {.size = 19, .bold = true});
}

// One path, so that no viewer shows seams between its squares.
void drawQrCode(QPainter& painter, QRectF box, const QString& contents) {
    const auto code =
        qrcodegen::QrCode::encodeText(contents.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const double side = box.width() / code.getSize();
    QPainterPath squares;
    squares.setFillRule(Qt::WindingFill);
    for (int row = 0; row < code.getSize(); ++row) {
        for (int column = 0; column < code.getSize(); ++column) {
            if (code.getModule(column, row))
                squares.addRect(box.x() + (column * side), box.y() + (row * side), side, side);
        }
    }
    painter.fillPath(squares, Qt::black);
}

void drawHomeworkCard(Page& page, QRectF card, const Pupil& pupil, const QString& site, const QString& code) {
    card.adjust(8, 8, -8, -8);
    page.panel(card, 13, colour::white, colour::teal, 2);
    card.adjust(12, 11, -12, -9);
    page.text(takeBottom(card, 12, 3), Paper::tr("This card opens only my games. Keep it at home."),
              {.size = 7.5, .colour = colour::soft, .align = Align::Centre});
    const QRectF typed = takeBottom(card, 21, 2);
    page.panel(typed, 6, colour::cream);
    page.text(typed, code, {.size = 13, .bold = true, .align = Align::Centre, .sum = true});
    page.text(takeBottom(card, 14, 6),
              Paper::tr("Scan the square, or open %1 and type:").arg(u'\u2066' + site + u'\u2069'),
              {.size = 8.5, .align = Align::Centre});

    const double side = std::min(card.height(), 92.0);
    page.figure(centredIn(takeEnd(card, side, 10), {side, side}),
                [&](QPainter& painter, QRectF box) { drawQrCode(painter, box, site + "/#card="_L1 + code); });
    QRectF top = takeTop(card, 38, 3);
    page.portrait(takeStart(top, 38, 7), pupil.picture);
    page.picture(takeStart(top, 56).adjusted(0, 3, 0, -19), u"common/logo"_s);
    page.text(card, pupil.fullName(), {.size = 17, .bold = true});
}

using CardPainter = std::function<void(Page& page, QRectF card, qsizetype place)>;

void drawCards(Page& page, qsizetype first, qsizetype end, const CardPainter& draw) {
    const QRectF room = page.begin(Paper::tr("Cut along the dashes. Each child keeps their own card."));
    for (int index = 0; first + index < end;) {
        const QRectF card = cellOf(room, cardGrid, index, {0, 0});
        draw(page, card, first + index);
        // Neighbours share a cut.
        page.dashes(card.bottomLeft(), card.bottomRight());
        page.dashes(card.topRight(), card.bottomRight());
        if (index < cardGrid.width())
            page.dashes(card.topLeft(), card.topRight());
        if (index++ % cardGrid.width() == 0)
            page.dashes(card.topLeft(), card.bottomLeft());
    }
}

Steps<QByteArray> pagesOfCards(const QString& title, qsizetype count, Size size, const CardPainter& draw) {
    return [count, draw, page = std::make_shared<Page>(size, title),
            place = qsizetype{0}]() mutable -> std::optional<QByteArray> {
        if (place >= count)
            return page->finish();
        drawCards(*page, place, std::min(count, place + cardsOnAPage), draw);
        place += cardsOnAPage;
        return std::nullopt;
    };
}

} // namespace

Steps<QByteArray> signInCards(const QString& className, const QList<Pupil>& pupils, Size size) {
    return pagesOfCards(Paper::tr("Sign-in cards"), pupils.size(), size,
                        [className, pupils](Page& page, QRectF card, qsizetype place) {
                            drawCard(page, card, pupils[place], className);
                        });
}

Steps<QByteArray> homeworkCards(const QString& site, const QList<Pupil>& pupils, const QStringList& codes,
                                Size size) {
    return pagesOfCards(Paper::tr("Homework cards"), pupils.size(), size,
                        [site, pupils, codes](Page& page, QRectF card, qsizetype place) {
                            drawHomeworkCard(page, card, pupils[place], site, codes[place]);
                        });
}

} // namespace numberyard::paper
