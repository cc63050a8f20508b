#include "school/print/desk_paper.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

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

void drawCards(Page& page, const QList<Pupil>& pupils, const QString& className) {
    const QRectF room = page.begin(Paper::tr("Cut along the dashes. Each child keeps their own card."));
    for (int index = 0; const Pupil& pupil : pupils) {
        const QRectF card = cellOf(room, cardGrid, index, {0, 0});
        drawCard(page, card, pupil, className);
        // Neighbours share a cut.
        page.dashes(card.bottomLeft(), card.bottomRight());
        page.dashes(card.topRight(), card.bottomRight());
        if (index < cardGrid.width())
            page.dashes(card.topLeft(), card.topRight());
        if (index++ % cardGrid.width() == 0)
            page.dashes(card.topLeft(), card.bottomLeft());
    }
}

} // namespace

Steps<QByteArray> signInCards(const QString& className, const QList<Pupil>& pupils, Size size) {
    return [className, pupils, page = std::make_shared<Page>(size, Paper::tr("Sign-in cards")),
            place = qsizetype{0}]() mutable -> std::optional<QByteArray> {
        if (place >= pupils.size())
            return page->finish();
        drawCards(*page, pupils.mid(place, cardsOnAPage), className);
        place += cardsOnAPage;
        return std::nullopt;
    };
}

} // namespace numberyard::paper
