#include "ui/input/scan_stop.h"

#include "ui/input/action_group.h"

#include <QAccessible>
#include <QCoreApplication>

#include <cmath>

namespace numberyard {
namespace {

struct ScanWords {
    Q_DECLARE_TR_FUNCTIONS(ScanWords)
};

ScanStop stopFor(TapArea* key) {
    const auto name = [key] {
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(key);
        return accessible ? accessible->text(QAccessible::Name) : QString();
    };
    return {.id = {key},
            .area = key->mapRectToScene(key->boundingRect()),
            .name = name,
            .press = [key] { key->tap(); },
            .settles = key->property("checkable").toBool()};
}

ScanStops stopsFor(const QList<TapArea*>& keys) {
    ScanStops stops;
    for (TapArea* key : keys) {
        if (ContactArea* area = key->standsFor())
            return area->scanStops();
        if (key->isScanned())
            stops.push_back(stopFor(key));
    }
    return ScanStop::gathered(std::move(stops));
}

std::vector<ScanStops> rowsOf(const ScanStops& stops) {
    std::vector<ScanStops> rows;
    for (const ScanStop& stop : stops) {
        if (rows.empty() ||
            std::abs(rows.back().front().area.center().y() - stop.area.center().y()) > stop.area.height() / 2)
            rows.emplace_back();
        rows.back().push_back(stop);
    }
    return rows;
}

// About as many runs as there are stops in each, which makes the longest wait shortest.
std::vector<ScanStops> runsOf(const ScanStops& stops) {
    const auto count = static_cast<std::size_t>(std::sqrt(static_cast<double>(stops.size())));
    std::vector<ScanStops> runs(count);
    for (std::size_t index = 0; index < stops.size(); ++index)
        runs[index * count / stops.size()].push_back(stops[index]);
    return runs;
}

ScanStop spanOf(ScanStops stops) {
    if (stops.size() == 1)
        return std::move(stops.front());
    auto name = [first = stops.front().name, last = stops.back().name] {
        //: The first and last keys of a row, read aloud: "1 to 5".
        return ScanWords::tr("%1 to %2").arg(first(), last());
    };
    ScanStop span = ScanStop::group({}, ScanStop::gathered(std::move(stops)));
    span.name = std::move(name);
    return span;
}

} // namespace

ScanStop ScanStop::group(const QString& name, ScanStops stops) {
    if (stops.size() == 1)
        return std::move(stops.front());
    ScanStop whole{.id = {stops.front().id.item}, .area = {}, .name = [name] { return name; }};
    for (const ScanStop& stop : stops)
        whole.area |= stop.area;
    whole.within = std::move(stops);
    return whole;
}

ScanStops ScanStop::gathered(ScanStops stops) {
    if (stops.size() <= fewEnough)
        return stops;
    std::vector<ScanStops> parts = rowsOf(stops);
    if (parts.size() == 1 || parts.size() == stops.size())
        parts = runsOf(stops);
    ScanStops spans;
    for (ScanStops& part : parts)
        spans.push_back(spanOf(std::move(part)));
    return spans;
}

ScanStops ScanStop::under(QQuickItem* root) {
    ScanStops groups;
    for (const ActionGroup::Listing& listing : ActionGroup::list(root)) {
        if (ScanStops stops = stopsFor(listing.keys); !stops.empty())
            groups.push_back(group(listing.name, std::move(stops)));
    }
    // There would be nothing to choose between.
    if (groups.size() == 1 && !groups.front().within.empty())
        return std::move(groups.front().within);
    return groups;
}

QList<QRectF> ScanStop::outlines() const {
    QList<QRectF> parts;
    for (const ScanStop& stop : within)
        parts << stop.outlines();
    qreal covered = 0;
    for (const QRectF& part : std::as_const(parts))
        covered += part.width() * part.height();
    return within.empty() || covered >= 0.7 * area.width() * area.height() ? QList{area} : parts;
}

} // namespace numberyard
