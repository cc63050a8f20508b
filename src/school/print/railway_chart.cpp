#include "school/print/railway_chart.h"

#include "core/names.h"
#include "learning/topics.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"
#include "school/words/learning_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

constexpr double keyHeight = 15;

enum class Stop : std::uint8_t { Learnt, Begun, Unasked };

Stop stopAt(TopicId topic, const Learner& learner) {
    if (std::ranges::count(learner.ledger.learnt, topic, &Ledger::Learnt::topic) > 0 ||
        learner.mastery.hasMastered(topic))
        return Stop::Learnt;
    return learner.mastery.of(topic).tries == 0 ? Stop::Unasked : Stop::Begun;
}

void drawStop(Page& page, QPointF centre, Stop stop) {
    const double side = stop == Stop::Unasked ? 3.2 : 6.4;
    const QRectF disc = centredIn({centre, QSizeF(0, 0)}, {side, side});
    if (stop == Stop::Unasked)
        page.panel(disc, side / 2, colour::rule);
    else
        page.panel(disc, side / 2, stop == Stop::Learnt ? colour::teal : colour::white, colour::teal, 1.1);
}

void drawEngine(Page& page, QPointF stop, double height) {
    page.picture({stop.x() - height, stop.y() - 3.4 - height, 2 * height, height}, u"railway/engine"_s);
}

std::vector<TopicId> topicsOn(Strand line) {
    std::vector<TopicId> topics;
    std::ranges::copy_if(allTopics(), std::back_inserter(topics),
                         [line](TopicId topic) { return strandOf(topic) == line; });
    return topics;
}

// The one with most answers on the line's last day, since a race also has a few from other stations.
std::optional<TopicId> latestOn(Strand line, const Ledger& ledger) {
    const Ledger::Entry* latest = nullptr;
    for (const Ledger::Entry& entry : ledger.entries) {
        if (strandOf(entry.topic) == line && (!latest || std::pair(entry.day, entry.totals.answers) >
                                                             std::pair(latest->day, latest->totals.answers)))
            latest = &entry;
    }
    return latest ? std::optional(latest->topic) : std::nullopt;
}

QString factsText(TopicId topic, const Mastery& mastery) {
    if (factsOf(topic).empty())
        return {};
    // A child who uses a switch is slow at everything, and still knows it.
    const int slow = mastery.count(topic, Standing::Slow);
    return dotted(
        {Paper::tr("%1 of %2 fluent").arg(mastery.count(topic, Standing::Fluent)).arg(factsOf(topic).size()),
         slow > 0 ? Paper::tr("+%1 slowly").arg(slow) : QString()});
}

void drawStops(Page& page, QRectF row, Strand line, const Learner& learner, std::optional<TopicId> latest) {
    const std::vector<TopicId> topics = topicsOn(line);
    // The engine stands above the line.
    row.adjust(11, 0, -11, 0);
    row.translate(0, latest ? (row.height() / 2) - 6 : 0);
    page.line({row.left(), row.center().y()}, {row.right(), row.center().y()}, colour::rule, 1);
    const double pitch = row.width() / std::max(1, static_cast<int>(topics.size()) - 1);
    for (int place = 0; const TopicId topic : topics) {
        const QPointF centre(row.left() + (pitch * place++), row.center().y());
        drawStop(page, centre, stopAt(topic, learner));
        if (topic == latest)
            drawEngine(page, centre, std::min(16.0, row.height() - 10));
    }
}

void drawLineRow(Page& page, QRectF row, Strand line, const Learner& learner, Curriculum curriculum) {
    const std::optional<TopicId> latest = latestOn(line, learner.ledger);
    page.picture(centredIn(takeStart(row, 18, 5), {18, std::min(18.0, row.height() - 1)}),
                 u"railway/icons/line-"_s + textOf(nameOf(line)));
    page.text(takeStart(row, 104, 4), strandName(line),
              {.size = latest ? 9.0 : 7.5, .colour = latest ? colour::ink : colour::soft});
    QRectF label = centredIn(takeEnd(row, 150, 8), {150, 19});
    if (latest) {
        const QString codes = codesOf(*latest, curriculum).join(u" · "_s);
        const QString facts = factsText(*latest, learner.mastery);
        // Isolated, or a code that begins with a digit would come apart in a right-to-left line.
        const QString detail = dotted(
            {facts, facts.isRightToLeft() && !codes.isEmpty() ? u"\u2066%1\u2069"_s.arg(codes) : codes});
        if (!detail.isEmpty())
            page.text(takeBottom(label, 8.5), detail, {.size = 6.5, .colour = colour::soft});
        page.text(label, topicName(*latest), {.size = 8.5, .bold = true});
    }
    // The engine faces one way, so the lines run from the left in every language.
    page.figure(row,
                [&](QPainter& /*unused*/, QRectF place) { drawStops(page, place, line, learner, latest); });
}

std::vector<Strand> linesFor(const Learner& learner) {
    std::vector<Strand> lines(mainLines.begin(), mainLines.end());
    if (latestOn(Strand::Branches, learner.ledger))
        lines.push_back(Strand::Branches);
    return lines;
}

double rowHeightOf(Strand line, const Learner& learner) {
    return latestOn(line, learner.ledger) ? 26 : 14;
}

void drawStopKey(Page& page, QRectF strip) {
    const Type type{.size = 7.5, .colour = colour::soft};
    const auto explain = [&](const QString& words) {
        page.text(takeStart(strip, page.widthOf(words, type), 14), words, type);
    };
    for (const auto& [stop, words] : {std::pair{Stop::Learnt, Paper::tr("Learnt")},
                                      {Stop::Begun, Paper::tr("On the way")},
                                      {Stop::Unasked, Paper::tr("Not asked")}}) {
        drawStop(page, takeStart(strip, 8, 3).center(), stop);
        explain(words);
    }
    page.picture(takeStart(strip, 14, 3), u"railway/engine"_s);
    page.text(strip, Paper::tr("The topic that I practised last"), type);
}

} // namespace

void drawRailway(Page& page, QRectF box, const Learner& learner, Curriculum curriculum) {
    drawStopKey(page, takeBottom(box, keyHeight).adjusted(0, 4, 0, 0));
    const double scale = box.height() / (railwayHeight(learner) - keyHeight);
    for (const Strand line : linesFor(learner))
        drawLineRow(page, takeTop(box, scale * rowHeightOf(line, learner)), line, learner, curriculum);
}

double railwayHeight(const Learner& learner) {
    double height = keyHeight;
    for (const Strand line : linesFor(learner))
        height += rowHeightOf(line, learner);
    return height;
}

} // namespace numberyard::paper
