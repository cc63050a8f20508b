#include "window/layout_faults.h"

#include "ui/input/action_group.h"
#include "ui/input/navigator.h"
#include "ui/input/tap_area.h"
#include "window/tour.h"

#include <QAccessible>
#include <QFontMetricsF>
#include <QJSValue>
#include <QQuickWindow>

namespace numberyard::test {
namespace {

// Users' own text can be any length: here, the tour's longest name and its temporary folders.
bool mayEndInDots(const QString& text) {
    return text == "Maximiliano" || text.contains(QCoreApplication::applicationName());
}

QString describe(QQuickItem* item) {
    return item->objectName() + " \"" + accessibleName(item) + '"';
}

int fittedSizeOf(const QQuickItem* label) {
    return label->property("fontInfo").value<QJSValue>().property("pixelSize").toInt();
}

// From the top of the first line's letters to the foot of the last's. contentHeight has empty room besides.
qreal inkHeightOf(const QQuickItem* label) {
    auto font = label->property("font").value<QFont>();
    font.setPixelSize(fittedSizeOf(label));
    const qreal pitch = label->property("lineHeight").toReal() * QFontMetricsF(font).height();
    return ((label->property("lineCount").toInt() - 1) * pitch) + font.pixelSize();
}

// Where a label's letters are, without the room that the font leaves above and below them.
QRectF inkOf(const QQuickItem* label) {
    const qreal width = label->property("contentWidth").toReal();
    const qreal line = 0.5 * fittedSizeOf(label);
    const qreal height = line * ((2 * label->property("lineCount").toInt()) - 1);
    const int side = label->property("effectiveHorizontalAlignment").toInt();
    const qreal spare = side == Qt::AlignLeft ? 0 : label->width() - width;
    const qreal left = side == Qt::AlignRight ? spare : spare / 2;
    return label->mapRectToScene({left + 1, (label->height() - height) / 2, width - 2, height});
}

double luminance(const QColor& colour) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
           (0.0722 * linear(colour.blueF()));
}

} // namespace

QStringList keyFaults(AppFixture& app, const QRectF& room, bool lowReach) {
    QStringList faults;
    QList<TapArea*> earlier;
    // Eyes on me hides the stage, and leaves only the mute key.
    const bool held = app.shows("holdScreen");
    for (const ActionGroup::Listing& group : ActionGroup::list(app.window()->contentItem())) {
        for (TapArea* key : group.keys) {
            const QRectF bounds = boundsOf(key);
            const auto check = [&](bool fine, const char* fault) {
                if (!fine)
                    faults << describe(key) + ' ' + fault;
            };
            const qreal side = std::min(bounds.width(), bounds.height());
            const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(key);
            check(!group.name.isEmpty(), "is in no named group");
            check(accessible && accessible->role() != QAccessible::Client && !accessibleName(key).isEmpty(),
                  "has no name or role");
            check(room.contains(bounds), "is off the screen");
            check(side >= 44, "is under 44 px");
            check(!key->objectName().startsWith("tile") ||
                      side >= 0.09 * std::min(room.width(), room.height()),
                  "is a small tile");
            // A tall board is steered from a pad, whose keys are checked in its place.
            const bool steered = key->objectName() == "cells" && app.shows("cursor-here");
            check(!lowReach || steered || app.application().shell().teacher() ||
                      app.application().shell().room()->live() ||
                      bounds.top() >= app.centre(held ? "holdScreen" : "windowStage").y(),
                  "is out of low reach");
            check(std::ranges::none_of(
                      earlier, [&](const TapArea* other) { return boundsOf(other).intersects(bounds); }),
                  "overlaps another key");
            check(!app.shows("question") || !key->isEnabled() ||
                      !bounds.intersects(boundsOf(app.item("question"))),
                  "covers the question");
            earlier << key;
        }
    }
    // A message on the desk has only its OK.
    if (earlier.size() < (held || app.shows("messageSheet") ? 1 : 2))
        faults << "there are no keys";
    return faults;
}

QStringList textFaults(AppFixture& app, const QRectF& room) {
    QStringList faults;
    // The railway runs on past the edges of the screen.
    const QQuickItem* map = app.shows("mapWorld") ? app.item("mapWorld") : nullptr;
    for (QQuickItem* item : visibleItems(app.window()->contentItem())) {
        if (item->objectName() == "sheetCard" && !room.contains(boundsOf(item)))
            faults << describe(item) + " is off the screen";
        if (!item->inherits("QQuickText") || item->property("text").toString().isEmpty())
            continue;
        const int lines = item->property("lineCount").toInt();
        const qreal height = item->property("contentHeight").toReal() +
                             item->property("topPadding").toReal() + item->property("bottomPadding").toReal();
        if (item->property("contentWidth").toReal() > item->width() + 1 ||
            (lines > 1 && height > item->height() + 2 && inkHeightOf(item) > item->height()) ||
            !(room.contains(boundsOf(item).center()) || (map && map->isAncestorOf(item))))
            faults << '"' + item->property("text").toString() +
                          QStringLiteral("\", at %1 x %2, does not fit %3 x %4")
                              .arg(item->property("contentWidth").toReal())
                              .arg(height)
                              .arg(item->width())
                              .arg(item->height());
        if (item->property("truncated").toBool() && !mayEndInDots(item->property("text").toString()))
            faults << '"' + item->property("text").toString() + "\" is cut short";
        if (item->property("textFormat").toInt() != Qt::PlainText)
            faults << describe(item) + " is not plain text";
    }
    return faults;
}

// Of the screen, or of the dialog over it. A rival's bubble is meant to float over the scenery.
QStringList overlapFaults(AppFixture& app) {
    QStringList faults;
    QList<std::pair<QString, QRectF>> earlier;
    for (const QQuickItem* item :
         visibleItems(app.shows("sheetCard") ? app.item("sheetCard") : app.window()->contentItem())) {
        const QString text = item->property("text").toString();
        if (!item->inherits("QQuickText") || text.isEmpty() || item->opacity() < 1 ||
            item->objectName() == "speech")
            continue;
        const QRectF ink = inkOf(item);
        for (const auto& [other, place] : std::as_const(earlier)) {
            // The same words twice are a shadow or an outline.
            if (other != text && place.intersects(ink))
                faults << '"' + text + "\" overlaps \"" + other + '"';
        }
        earlier.emplace_back(text, ink);
    }
    return faults;
}

QStringList keyboardFaults(AppFixture& app) {
    QQuickItem* before = app.window()->activeFocusItem();
    QList<TapArea*> unreached;
    for (QQuickItem* item : visibleItems(app.window()->contentItem())) {
        if (auto* key = qobject_cast<TapArea*>(item); key && key->isEnabled() && key->isListed())
            unreached << key;
    }
    for (qsizetype tabs = 2 * unreached.size(); tabs > 0 && !unreached.isEmpty(); --tabs) {
        app.hands().key(Qt::Key_Tab);
        unreached.removeAll(app.window()->activeFocusItem());
    }
    app.window()->findChild<Navigator*>()->reset();
    if (before)
        before->forceActiveFocus();
    QStringList faults;
    for (TapArea* key : std::as_const(unreached))
        faults << describe(key) + " cannot be reached with Tab";
    return faults;
}

// Against the commonest other colour behind each label that can be used.
QStringList contrastFaults(AppFixture& app) {
    QStringList faults;
    const QImage screen = app.screenshot();
    const QQuickItem* sheet = app.shows("sheetCard") ? app.item("sheetCard") : nullptr;
    for (const QQuickItem* item : visibleItems(app.window()->contentItem())) {
        if (!item->inherits("QQuickText") || item->property("text").toString().isEmpty() ||
            (sheet && !sheet->isAncestorOf(item)))
            continue;
        const auto ink = item->property("color").value<QColor>();
        const QRect area = boundsOf(item).toRect() & screen.rect();
        std::map<QRgb, int> counts;
        // A band, since one row can lie along the soft edge of a plus or a minus.
        const int reach = std::min(4, area.height() / 4);
        for (int y = area.center().y() - reach; y <= area.center().y() + reach; ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                ++counts[screen.pixel(x, y)];
        }
        counts.erase(ink.rgb());
        if (counts.empty())
            continue;
        const QColor ground(
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first);
        const auto mixed = [share = static_cast<float>(item->opacity())](float over, float under) {
            return (share * over) + ((1 - share) * under);
        };
        const QColor seen =
            QColor::fromRgbF(mixed(ink.redF(), ground.redF()), mixed(ink.greenF(), ground.greenF()),
                             mixed(ink.blueF(), ground.blueF()));
        const double ratio = (luminance(ground) + 0.05) / (luminance(seen) + 0.05);
        if (std::max(ratio, 1 / ratio) < 4.5)
            faults << '"' + item->property("text").toString() + "\" is faint on " + ground.name();
    }
    return faults;
}

QStringList layoutFaults(AppFixture& app, const QRectF& room, bool lowReach) {
    QStringList faults =
        keyFaults(app, room, lowReach) + textFaults(app, room) + overlapFaults(app) + keyboardFaults(app);
    if (app.shows("question") && !app.shows("sheetCard") && app.centre("question").y() > room.center().y())
        faults << "the question is low";
    return faults;
}

} // namespace numberyard::test
