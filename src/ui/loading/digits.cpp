#include "ui/loading/digits.h"

#include "ui/fonts/digits.h"

#include <QQmlProperty>
#include <QQuickItem>

namespace numberyard {

Digits::Digits(QObject* owner) : QObject(owner) {
    if (!digits::areWestern())
        QQmlProperty(owner, QStringLiteral("text")).connectNotifySignal(this, SLOT(rewrite()));
}

void Digits::rewrite() {
    for (const auto* item = qobject_cast<QQuickItem*>(parent()); item; item = item->parentItem()) {
        const auto* attached = qobject_cast<Digits*>(qmlAttachedPropertiesObject<Digits>(item, false));
        if (attached && !attached->m_chosen)
            return;
    }
    // Written from here, it leaves the text's binding in place.
    parent()->setProperty("text", digits::shown(parent()->property("text").toString()));
}

} // namespace numberyard
