#include "games/soroban/paper/worksheet.h"

#include "games/soroban/paper/kyu_sheets.h"
#include "games/soroban/rules/grades.h"
#include "games/soroban/words/lesson_words.h"
#include "games/soroban/words/written_words.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"
#include "school/words/learning_words.h"
#include "ui/abacus/words/place_words.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

using namespace paper;
using abacus::Bead;
using abacus::Deck;
using abacus::Value;

constexpr int mostDigits = 4;
// In beads' heights.
constexpr double rodPitch = 2.35;
constexpr double travel = 1.1;
constexpr double barHeight = 0.4;
constexpr double barTop = 1 + travel;
constexpr double frameHeight = barTop + barHeight + 4 + travel;
constexpr double rim = 0.3;

double topOf(Value value, Bead bead) {
    const bool counted = abacus::isActive(value, bead);
    if (bead.deck == Deck::Heaven)
        return counted ? travel : 0;
    return barTop + barHeight + bead.rank + (counted ? 0 : travel);
}

// Inside a frame whose corner is the origin, in beads' heights.
void drawBeads(QPainter& painter, Value value, int rods) {
    const double width = (rods * rodPitch) + 0.3;
    const auto middleOf = [&](int place) { return width - 0.15 - ((place + 0.5) * rodPitch); };
    painter.setPen(roundPen(colour::ink, 0.08));
    painter.setBrush(colour::ink);
    painter.drawRoundedRect(QRectF(0, 0, width, frameHeight).adjusted(-rim, -rim, rim, rim), 0.5, 0.5);
    painter.fillRect(QRectF(0, 0, width, barTop), colour::white);
    painter.fillRect(QRectF(QPointF(0, barTop + barHeight), QPointF(width, frameHeight)), colour::white);
    painter.setBrush(colour::sun);
    for (int index = 0; index < rods * Bead::perRod; ++index) {
        const Bead bead = Bead::at(index);
        const double x = middleOf(bead.place);
        const double y = topOf(value, bead);
        if (bead.deck == Deck::Heaven)
            painter.drawLine(QPointF(x, 0), QPointF(x, frameHeight));
        painter.drawPolygon(QPolygonF({{x - 0.3, y},
                                       {x + 0.3, y},
                                       {x + 1, y + 0.5},
                                       {x + 0.3, y + 1},
                                       {x - 0.3, y + 1},
                                       {x - 1, y + 0.5}}));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour::white);
    painter.drawEllipse(QPointF(middleOf(0), barTop + (barHeight / 2)), 0.13, 0.13);
}

void drawReading(Page& page, QRectF cell, Value value, int rods, bool solved) {
    page.figure(cell.adjusted(8, 14, -8, -10), [&](QPainter& painter, QRectF room) {
        QRectF boxes = takeBottom(room, 30);
        QRectF names = takeBottom(room, 14, 5);
        const double bead = std::min(room.height() / frameHeight, room.width() / ((rods * rodPitch) + 1.2));
        boxes = centredIn(boxes, {rods * rodPitch * bead, boxes.height()});
        names = centredIn(names, {boxes.width(), names.height()});
        for (int rod = 0; rod < rods; ++rod) {
            const int place = rods - 1 - rod;
            const QRectF box = cellOf(boxes, {rods, 1}, rod, {0, 0}).adjusted(1.5, 0, -1.5, 0);
            page.text(cellOf(names, {rods, 1}, rod, {0, 0}), abacus::shortPlaceName(place),
                      {.size = 8, .colour = colour::soft, .align = Align::Centre});
            page.panel(box, 5, colour::white, colour::ink, 1.1);
            if (solved)
                page.text(box, QString::number(abacus::digitOf(value, place)),
                          {.size = 20, .bold = true, .colour = colour::answer, .align = Align::Centre});
        }
        painter.translate(boxes.left() - (0.15 * bead), room.bottom() - (frameHeight * bead));
        painter.scale(bead, bead);
        drawBeads(painter, value, rods);
    });
}

struct WrittenLevel {
    Drill drill;
    TopicId topic;

    [[nodiscard]] QString name() const { return textOf(nameOf(drill)); }
};

constexpr std::array writtenLevels{WrittenLevel{Drill::Columns, TopicId::AddingColumns},
                                   WrittenLevel{Drill::Products, TopicId::MultiplyingOnBeads},
                                   WrittenLevel{Drill::Quotients, TopicId::DividingOnBeads},
                                   WrittenLevel{Drill::Decimals, TopicId::DecimalsOnBeads}};
constexpr QLatin1StringView certificate("certificate");

Sheet readingSheet(int digits, Random& random) {
    std::vector<Value> values(abacus::worthOf(digits) - abacus::worthOf(digits - 1));
    std::iota(values.begin(), values.end(), abacus::worthOf(digits - 1));
    random.shuffle(values);
    values.resize(digits == 2 ? 12 : 9);

    Sheet sheet{
        Paper::tr("Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is "
                  "worth 1. Write each rod's digit in its box."),
        Paper::tr("The usual slip is to count the top bead as 1."),
        {TopicId::ReadingPlaces},
        digits == 2 ? 4 : 3};
    for (const Value value : values)
        sheet.exercises.push_back(
            {[=](Page& page, QRectF cell, bool solved) { drawReading(page, cell, value, digits, solved); }});
    sheet.title = Paper::tr("Read the abacus");
    return sheet;
}

Sheet compose(const Request& request, const Learner& /*unused*/, Random& random) {
    if (request.level == certificate) {
        return certificateSheet(std::clamp(request.choices[u"kyu"_s].value(0).toInt(), 1, firstKyu));
    }
    if (request.level.startsWith("kyu-"_L1))
        return kyuSheet(std::clamp(request.level.mid(4).toInt(), 1, firstKyu), random);
    for (const WrittenLevel& level : writtenLevels) {
        if (request.level == level.name())
            return writtenSheet(level.drill, random);
    }
    return readingSheet(std::clamp(request.level.toInt(), 1, mostDigits), random);
}

QList<Choice> kyuChoices(const QString& prefix) {
    QList<Choice> choices;
    for (int kyu = firstKyu; kyu >= 1; --kyu)
        choices << Choice{prefix + QString::number(kyu), kyuName(kyu)};
    return choices;
}

QString levelFor(TopicId topic) {
    for (const WrittenLevel& level : writtenLevels) {
        if (topic == level.topic)
            return level.name();
    }
    if (topic == TopicId::KyuPapers)
        return u"kyu-10"_s;
    return topic == TopicId::ReadingPlaces || topic == TopicId::MakingPlaces ? u"2"_s : QString();
}

QList<Option> options(const QString& level) {
    if (level != certificate)
        return {};
    return {{u"kyu"_s, Paper::tr("Grade"), kyuChoices({}), {u"10"_s}}};
}

QList<Choice> levels() {
    QList<Choice> choices;
    for (int digits = 1; digits <= mostDigits; ++digits)
        choices << Choice{QString::number(digits), Paper::tr("Up to %1").arg(abacus::worthOf(digits) - 1)};
    for (const WrittenLevel& level : writtenLevels)
        choices << Choice{level.name(), topicName(level.topic)};
    return choices + kyuChoices(u"kyu-"_s) + QList<Choice>{{certificate, Paper::tr("Kyu certificate")}};
}

} // namespace

Worksheet worksheet() {
    return {.id = u"abacus"_s,
            .name = gameName,
            .picture = u"soroban/cards/home"_s,
            .levels = levels,
            .compose = compose,
            .levelFor = levelFor,
            .options = options};
}

} // namespace numberyard::soroban
