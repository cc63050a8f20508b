#include "ui/loading/lazy.h"

#include "ui/loading/pacer.h"

#include <QQmlInfo>

namespace numberyard {

Lazy::Lazy(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &Lazy::activeChanged, this, &Lazy::rebuild);
    connect(this, &Lazy::sourceComponentChanged, this, &Lazy::rebuild);
}

// Or the engine would count it as unfinished for ever, and keep back its warnings.
Lazy::~Lazy() {
    if (m_making)
        m_making->clear();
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
    const bool wasWhole = std::exchange(m_whole, false);
    if (QQuickItem* old = std::exchange(m_item, nullptr)) {
        // Not at once: one of its own keys may be what is closing it.
        old->disconnect(this);
        old->setVisible(false);
        old->deleteLater();
    }
    if (m_making)
        m_making->clear();
    if (m_active && m_component) {
        if (!m_making)
            m_making.emplace(*this, m_large && Pacer::of(*this) ? QQmlIncubator::Asynchronous
                                                                : QQmlIncubator::AsynchronousIfNested);
        m_component->create(*m_making, m_component->creationContext());
    }
    if (m_whole)
        return;
    fit();
    if (wasWhole)
        emit itemChanged();
}

void Lazy::adopt(QObject* object) {
    m_item = qobject_cast<QQuickItem*>(object);
    if (!m_item)
        return;
    m_item->setParent(this);
    m_item->setParentItem(this);
    connect(m_item, &QQuickItem::widthChanged, this, &Lazy::fit);
    connect(m_item, &QQuickItem::heightChanged, this, &Lazy::fit);
    fit();
}

void Lazy::Making::statusChanged(Status status) {
    if (status == Error)
        qmlWarning(&m_owner, errors());
    if (status != Ready)
        return;
    m_owner.m_whole = true;
    m_owner.fit();
    emit m_owner.itemChanged();
}

void Lazy::fit() {
    if (m_item && widthValid())
        m_item->setWidth(width());
    if (m_item && heightValid())
        m_item->setHeight(height());
    setImplicitSize(m_item ? m_item->width() : 0, m_item ? m_item->height() : 0);
}

} // namespace numberyard
