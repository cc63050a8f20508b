#include "school/print/desk_paper.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"
#include "school/words/figure_words.h"
#include "school/words/learning_words.h"

#include <cmath>
#include <numbers>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

void drawBunting(Page& page, QRectF box) {
    constexpr int flags = 14;
    constexpr std::array fills{colour::sun, QColor(0x2f, 0xc4, 0xb2), QColor(0xff, 0x8f, 0x84),
                               colour::white};
    // Two swags.
    const auto at = [&](double along) {
        return QPointF(box.left() + (along * box.width()),
                       box.top() + (16 * std::abs(std::sin(2 * std::numbers::pi * along))));
    };
    for (int flag = 0; flag < flags; ++flag) {
        const QPointF from = at(1.0 * flag / flags);
        const QPointF to = at((flag + 1.0) / flags);
        const QPointF along = to - from;
        page.line(from, to, colour::ink, 1.2);
        page.shape({{from + (0.12 * along), to - (0.12 * along),
                     from + (0.5 * along) + (0.8 * QPointF(-along.y(), along.x()))}},
                   fills.at(flag % fills.size()), colour::ink, 1.2);
    }
}

// The child's own picture, as the face of a rosette.
void drawRosette(Page& page, QRectF box, const QString& picture) {
    constexpr int points = 48;
    const double radius = 0.44 * box.height();
    const QPointF centre(box.center().x(), box.top() + radius);
    for (const double side : {-1, 1}) {
        const auto at = [&](double x, double y) { return centre + (radius * QPointF(side * x, y)); };
        page.shape({{at(0.05, 0.4), at(0.36, 1.3), at(0.55, 1.06), at(0.86, 1.1), at(0.55, 0.2)}},
                   colour::teal, colour::ink, 1.4);
        for (const auto& [x, y, size] : {std::tuple{1.55, 0.05, 0.62}, {2.2, 0.42, 0.44}, {2.3, -0.3, 0.3}})
            page.picture(centredIn({at(x, y), QSizeF(0, 0)}, QSizeF(size, size) * radius),
                         u"common/medals/star"_s);
    }
    QPolygonF frill;
    for (int point = 0; point < points; ++point) {
        const double angle = 2 * std::numbers::pi * point / points;
        frill << centre + (QPointF(std::sin(angle), std::cos(angle)) * radius * (point % 2 == 0 ? 1 : 0.9));
    }
    page.shape(frill, colour::sun, colour::ink, 1.4);
    page.portrait(centredIn({centre, QSizeF(0, 0)}, QSizeF(1.52, 1.52) * radius), picture);
}

// It gains a carriage for each topic, as far as the page is wide.
void drawTrain(Page& page, QRectF box, std::size_t topics) {
    constexpr int sleepers = 9;
    const QRectF track = takeBottom(box, box.width() / sleepers / 5, -1);
    for (int piece = 0; piece < sleepers; ++piece)
        page.picture(cellOf(track, {sleepers, 1}, piece, {0, 0}).adjusted(-0.2, -0.1, 0.2, 0.1),
                     u"railway/track"_s);
    const int carriages = std::clamp(static_cast<int>(topics), 2, 5);
    page.figure(box, [&](QPainter& /*unused*/, QRectF place) {
        const double unit = place.height() / 200;
        QRectF train = centredIn(place, {(260 + (180 * carriages)) * unit, place.height()});
        page.picture(takeEnd(train, 260 * unit), u"railway/engine"_s);
        for (int carriage = 1; carriage <= carriages; ++carriage)
            page.picture(takeEnd(train, 180 * unit), u"railway/carriage-%1"_s.arg(carriage));
    });
}

void drawTopics(Page& page, QRectF box, const std::vector<TopicId>& topics) {
    constexpr int most = 6;
    const int count = static_cast<int>(topics.size());
    const int shown = std::min(count, most);
    const int columns = shown > 3 ? 2 : 1;
    const int rows = (shown + columns - 1) / columns;
    const double pitch = std::min(38.0, (box.height() - 24) / rows);
    box = centredIn(box, {columns == 1 ? 280 : box.width(), 24 + (rows * pitch)});
    page.text(takeTop(box, 20, 4), Paper::tr("for learning"),
              {.size = 14, .colour = colour::soft, .align = Align::Centre});
    for (int index = 0; index < shown; ++index) {
        QRectF chip = cellOf(box, {columns, rows}, index, {8, 5});
        if (index + 1 == shown && shown % columns != 0)
            chip.moveCenter({box.center().x(), chip.center().y()});
        page.panel(chip, chip.height() / 2, colour::mint);
        chip.adjust(8, 2, -8, -2);
        page.picture(takeStart(chip, 17, 4), u"common/medals/star"_s);
        page.picture(takeEnd(chip, 17, 4), u"common/medals/star"_s);
        const bool rest = count > most && index + 1 == most;
        page.text(chip, rest ? Paper::tr("and %1 more").arg(count - index) : topicName(topics[index]),
                  {.size = columns == 1 ? 15.0 : 12.0, .bold = true, .align = Align::Centre});
    }
}

// A nought is nothing to pin up.
void drawCounts(Page& page, QRectF row, const Certificate& earned) {
    QList<std::pair<int, QString>> counts{
        {static_cast<int>(earned.learnt.size()), measureName(Measure::Learnt)},
        {earned.rightAnswers, Paper::tr("Right answers")},
        {earned.days, Paper::tr("Days of practice")}};
    counts.removeIf([](const auto& count) { return count.first <= 0; });
    const int columns = static_cast<int>(counts.size());
    row = centredIn(row, {130.0 * columns, row.height()});
    for (int index = 0; const auto& [count, name] : std::as_const(counts)) {
        QRectF cell = cellOf(row, {columns, 1}, index, {0, 0});
        if (index++ > 0)
            page.line(cell.topLeft() + QPointF(0, 5), cell.bottomLeft(), colour::rule);
        page.text(takeTop(cell, 30), QString::number(count),
                  {.size = 26, .bold = true, .colour = colour::teal, .align = Align::Centre});
        page.text(cell.adjusted(6, 0, -6, 0), name, {.size = 10.5, .align = Align::Centre});
    }
}

void drawSigning(Page& page, QRectF row, const Certificate& earned) {
    const auto draw = [&](QRectF box, const QString& filling, const QString& label) {
        page.text(takeBottom(box, 14), label, {.size = 8.5, .colour = colour::soft, .align = Align::Centre});
        page.line(box.bottomLeft(), box.bottomRight(), colour::soft);
        page.text(takeBottom(box, 18), filling, {.size = 10.5, .align = Align::Centre});
    };
    draw(takeStart(row, 180), datesText(earned.dates), Paper::tr("Date"));
    draw(takeEnd(row, 180), {}, Paper::tr("Teacher"));
}

void drawCertificate(Page& page, const Certificate& earned) {
    QRectF room = page.begin({});
    page.panel(room.adjusted(-6, -6, 6, 6), 22, colour::white, colour::teal, 4);
    page.panel(room, 17, colour::white, colour::sun, 2);
    drawBunting(page, takeTop(room, 58).adjusted(8, 10, -8, 0));
    takeBottom(room, 14);
    drawTrain(page, takeBottom(room, 82, 12).adjusted(14, 0, -14, 0), earned.learnt.size());
    room.adjust(36, 0, -36, 0);
    drawSigning(page, takeBottom(room, 34, 14), earned);
    drawCounts(page, takeBottom(room, 46, 14), earned);

    page.text(takeTop(room, 52, 4), Paper::tr("Well done!"),
              {.size = 46, .bold = true, .colour = colour::teal, .align = Align::Centre});
    const QRectF reason = takeBottom(room, earned.learnt.size() > 2 ? 110 : 84, 8);
    page.text(takeBottom(room, 20), earned.className,
              {.size = 12, .colour = colour::soft, .align = Align::Centre});
    const Type name{.size = 36, .bold = true, .align = Align::Centre};
    const bool roomy = page.widthOf(earned.pupil.fullName(), name) > 1.4 * room.width();
    page.text(takeBottom(room, roomy ? 66 : 48, 2), earned.pupil.fullName(), name);
    drawRosette(page, centredIn(room, {room.width(), std::min(room.height(), 185.0)}), earned.pupil.picture);
    if (earned.learnt.empty())
        page.text(reason, Paper::tr("for working hard at maths"),
                  {.size = 20, .bold = true, .colour = colour::soft, .align = Align::Centre});
    else
        drawTopics(page, reason, earned.learnt);
}

} // namespace

Steps<QByteArray> certificates(const QList<Certificate>& earned, Size size) {
    return [earned, page = std::make_shared<Page>(size, Paper::tr("Certificates")),
            place = qsizetype{0}]() mutable -> std::optional<QByteArray> {
        if (place == earned.size())
            return page->finish();
        drawCertificate(*page, earned.at(place++));
        return std::nullopt;
    };
}

} // namespace numberyard::paper
