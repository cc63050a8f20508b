#pragma once

#include "ui/input/contact_area.h"

#include <QPointer>

namespace numberyard {

// The part of every key that feels taps.
class TapArea : public ContactArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool pressed READ pressed NOTIFY pressedChanged)
    Q_PROPERTY(bool hovered READ hovered NOTIFY hoveredChanged)
    // A contact has slid off it and is still down, at `grip`.
    Q_PROPERTY(bool carrying READ isCarrying NOTIFY gripChanged)
    Q_PROPERTY(QPointF grip READ grip NOTIFY gripChanged)
    // What Enter presses when the keyboard has chosen nothing.
    Q_PROPERTY(bool primary MEMBER m_primary NOTIFY primaryChanged)
    // False for a backdrop, which the keyboard skips.
    Q_PROPERTY(bool listed MEMBER m_listed NOTIFY listedChanged)
    // False for a key that would end the scanning, and so strand a pupil who has only a switch.
    Q_PROPERTY(bool scanned MEMBER m_scanned NOTIFY scannedChanged)
    // A board or abacus for which this is the keyboard's stop, and whose parts are scanned in its place.
    Q_PROPERTY(QQuickItem* standsFor MEMBER m_standsFor NOTIFY standsForChanged)

public:
    // A contact that stays longer was leaning, not tapping.
    static constexpr quint64 longestTap = 5000;

    explicit TapArea(QQuickItem* parent = nullptr);

    [[nodiscard]] bool pressed() const { return m_pressed; }
    [[nodiscard]] bool hovered() const { return m_hovered; }
    [[nodiscard]] bool isPrimary() const { return m_primary; }
    [[nodiscard]] bool isListed() const { return m_listed; }
    [[nodiscard]] bool isScanned() const { return m_scanned; }
    [[nodiscard]] ContactArea* standsFor() const { return qobject_cast<ContactArea*>(m_standsFor.get()); }

    [[nodiscard]] bool isCarrying() const { return m_grip.has_value(); }
    [[nodiscard]] QPointF grip() const { return m_grip.value_or(QPointF()); }

    // For the keyboard and assistive tools.
    Q_INVOKABLE void tap();

signals:
    // A contact has landed.
    void touched();
    void tapped();
    // A contact that had slid off it has lifted.
    void carriedTo(QPointF position);
    void gripChanged();
    void pressedChanged();
    void hoveredChanged();
    void primaryChanged();
    void listedChanged();
    void scannedChanged();
    void standsForChanged();

protected:
    void land(int id, QPointF position, quint64 time) override;
    void slide(int id, QPointF position) override;
    void lift(int id, quint64 time) override;
    void cancel(int id) override;
    void hoverEnterEvent(QHoverEvent* /*unused*/) override { setHovered(true); }
    void hoverLeaveEvent(QHoverEvent* /*unused*/) override { setHovered(false); }
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    struct Contact {
        quint64 landedAt = 0;
        bool inside = true;
    };

    void refresh();
    void setGrip(std::optional<QPointF> grip);
    void setHovered(bool hovered);

    // Only those that could still become a tap.
    QHash<int, Contact> m_contacts;
    std::optional<QPointF> m_grip;
    bool m_pressed = false;
    bool m_hovered = false;
    bool m_primary = false;
    bool m_listed = true;
    bool m_scanned = true;
    QPointer<QQuickItem> m_standsFor;
};

} // namespace numberyard
