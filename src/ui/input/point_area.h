#pragma once

#include "ui/input/contact_area.h"

namespace numberyard {

// Taps at any point, for targets that move. The owner picks a target as a contact lands, and acts
// when it is known to have been a tap.
class PointArea : public ContactArea {
    Q_OBJECT
    QML_ELEMENT
    // How far a tap may slide, in pixels.
    Q_PROPERTY(qreal slack MEMBER m_slack NOTIFY slackChanged)

public:
    explicit PointArea(QQuickItem* parent = nullptr) : ContactArea(parent) {}

signals:
    // Each is followed by one of the next two.
    void landed(int contact, QPointF position);
    void tapped(int contact, QPointF position);
    void abandoned(int contact);
    // A contact that has slid too far to be a tap goes on as a drag, until it is dropped.
    void dragged(QPointF by, QPointF position);
    void dropped();
    void slackChanged();

protected:
    void land(int id, QPointF position, quint64 time) override;
    void slide(int id, QPointF position) override;
    void lift(int id, quint64 time) override;
    void cancel(int id) override;

private:
    struct Contact {
        QPointF from;
        quint64 landedAt = 0;
    };

    qreal m_slack = 32;
    QHash<int, Contact> m_contacts;
    // Where each drag has got to.
    QHash<int, QPointF> m_drags;
};

} // namespace numberyard
