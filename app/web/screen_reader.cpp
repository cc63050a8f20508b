#include "app/web/screen_reader.h"

#include "platform/host/page/page.h"

#include <QAccessible>
#include <QJsonObject>
#include <QQuickItem>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace numberyard::web {
namespace {

constexpr int describeEveryMs = 500;

// Much quicker than asking Qt for an interface, which most items do not have.
const QObject* accessibleOf(const QQuickItem& item) {
    static const QMetaObject* type = nullptr;
    for (const QObject* child : item.children()) {
        if (!type && child->inherits("QQuickAccessibleAttached"))
            type = child->metaObject();
        if (child->metaObject() == type)
            return child;
    }
    return nullptr;
}

QString roleOf(const QAccessibleInterface& accessible) {
    if (accessible.state().checkable)
        return accessible.role() == QAccessible::RadioButton ? u"radio"_s : u"checkbox"_s;
    return accessible.role() == QAccessible::Button ? u"button"_s : u"text"_s;
}

void describe(QQuickItem& item, QJsonArray& parts) {
    // What lies under a dialog is disabled.
    if (!item.isVisible() || !item.isEnabled())
        return;
    const QObject* attached = accessibleOf(item);
    QAccessibleInterface* accessible = attached && !attached->property("ignored").toBool()
                                           ? QAccessible::queryAccessibleInterface(&item)
                                           : nullptr;
    if (const QString name = accessible ? accessible->text(QAccessible::Name) : QString(); !name.isEmpty()) {
        const QRect bounds = item.mapRectToScene(item.boundingRect()).toRect();
        parts << QJsonObject{
            {u"id"_s, qint64{QAccessible::uniqueId(accessible)}},
            {u"role"_s, roleOf(*accessible)},
            {u"name"_s, name},
            {u"checked"_s, accessible->state().checked != 0},
            {u"bounds"_s, QJsonArray{bounds.x(), bounds.y(), bounds.width(), bounds.height()}}};
        // A key's name says all that is in it.
        if (roleOf(*accessible) != "text"_L1)
            return;
    }
    for (QQuickItem* child : item.childItems())
        describe(*child, parts);
}

} // namespace

void describeToScreenReaders(QQuickWindow& window) {
    auto* due = new QTimer(&window);
    due->setSingleShot(true);
    QObject::connect(&window, &QQuickWindow::frameSwapped, due, [due] {
        if (!due->isActive())
            due->start(describeEveryMs);
    });
    QObject::connect(due, &QTimer::timeout, &window, [&window, told = QJsonArray()]() mutable {
        QJsonArray parts;
        describe(*window.contentItem(), parts);
        if (std::exchange(told, parts) != parts)
            page::call("describe", {QJsonValue(parts)});
    });
    page::listen("pressed", &window, [](const QJsonArray& news) {
        QAccessibleInterface* accessible =
            QAccessible::accessibleInterface(static_cast<QAccessible::Id>(news[0].toInteger()));
        const auto* item = accessible ? qobject_cast<QQuickItem*>(accessible->object()) : nullptr;
        // The page's list may be half a second old.
        if (item && item->isVisible() && item->isEnabled() && accessible->actionInterface())
            accessible->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    });
}

} // namespace numberyard::web
