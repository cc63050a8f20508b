#pragma once

#include <QPointer>
#include <QQmlComponent>
#include <QQmlIncubator>
#include <QQuickItem>

namespace numberyard {

// Makes its component only while active, and is sized as a Loader is. Qt 6.4's Loader refuses
// components from a file with `pragma ComponentBehavior: Bound`, which typed QML needs.
class Lazy : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)
    Q_PROPERTY(QQmlComponent* sourceComponent MEMBER m_component NOTIFY sourceComponentChanged)
    // It is a whole screen or dialog, which a Pacer may take several turns over.
    Q_PROPERTY(bool large MEMBER m_large)
    // Null until it is whole.
    Q_PROPERTY(QQuickItem* item READ item NOTIFY itemChanged)

public:
    explicit Lazy(QQuickItem* parent = nullptr);
    ~Lazy() override;

    [[nodiscard]] QQuickItem* item() const { return m_whole ? m_item.get() : nullptr; }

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
    class Making : public QQmlIncubator {
    public:
        Making(Lazy& owner, IncubationMode mode) : QQmlIncubator(mode), m_owner(owner) {}

    protected:
        void setInitialState(QObject* object) override { m_owner.adopt(object); }
        void statusChanged(Status status) override;

    private:
        Lazy& m_owner;
    };

    void adopt(QObject* object);
    void fit();

    bool m_active = true;
    bool m_large = false;
    bool m_whole = false;
    QQmlComponent* m_component = nullptr;
    QPointer<QQuickItem> m_item;
    std::optional<Making> m_making;
};

} // namespace numberyard
