#include "ui/loading/lazy.h"

#include <QQmlInfo>

namespace numberyard {

Lazy::Lazy(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &Lazy::activeChanged, this, &Lazy::rebuild);
    connect(this, &Lazy::sourceComponentChanged, this, &Lazy::rebuild);
}

void Lazy::componentComplete() {
    QQuickItem::componentComplete();
    rebuild();
}

void Lazy::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    fit();
}

void Lazy::rebuild() {
    if (!isComponentComplete())
        return;
    if (QQuickItem* old = std::exchange(m_item, nullptr)) {
        // Not at once: one of its own keys may be what is closing it.
        old->disconnect(this);
        old->setVisible(false);
        old->deleteLater();
    }
    if (m_active && m_component) {
        m_item = qobject_cast<QQuickItem*>(m_component->beginCreate(m_component->creationContext()));
        if (m_item) {
            m_item->setParent(this);
            m_item->setParentItem(this);
            connect(m_item, &QQuickItem::widthChanged, this, &Lazy::fit);
            connect(m_item, &QQuickItem::heightChanged, this, &Lazy::fit);
            fit();
        }
        m_component->completeCreate();
        if (m_component->isError())
            qmlWarning(this, m_component->errors());
    }
    fit();
    emit itemChanged();
}

void Lazy::fit() {
    if (m_item && widthValid())
        m_item->setWidth(width());
    if (m_item && heightValid())
        m_item->setHeight(height());
    setImplicitSize(m_item ? m_item->width() : 0, m_item ? m_item->height() : 0);
}

} // namespace numberyard
