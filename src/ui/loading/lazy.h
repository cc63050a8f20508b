#pragma once

#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

namespace numberyard {

// Makes its component only while active, and is sized as a Loader is. Qt 6.4's Loader refuses
// components from a file with `pragma ComponentBehavior: Bound`, which typed QML needs.
class Lazy : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)
    Q_PROPERTY(QQmlComponent* sourceComponent MEMBER m_component NOTIFY sourceComponentChanged)
    Q_PROPERTY(QQuickItem* item READ item NOTIFY itemChanged)

public:
    explicit Lazy(QQuickItem* parent = nullptr);

    [[nodiscard]] QQuickItem* item() const { return m_item; }

    // Replaces the item with a fresh one.
    Q_INVOKABLE void rebuild();

signals:
    void activeChanged();
    void sourceComponentChanged();
    void itemChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void fit();

    bool m_active = true;
    QQmlComponent* m_component = nullptr;
    QPointer<QQuickItem> m_item;
};

} // namespace numberyard
