#pragma once

#include "ui/input/tap_area.h"

namespace numberyard {

// Attached to an item, `ActionGroup.name` makes the keys inside it one named group of a screen.
class ActionGroup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is only attached.")
    QML_ATTACHED(ActionGroup)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged)

public:
    struct Listing {
        QString name;
        QList<TapArea*> keys;
    };

    using QObject::QObject;

    static ActionGroup* qmlAttachedProperties(QObject* owner) { return new ActionGroup(owner); }
    // The keys under `root` that can be pressed now, in the order that they are declared.
    static QList<Listing> list(QQuickItem* root);

signals:
    void nameChanged();

private:
    static void collect(QQuickItem* item, const ActionGroup* group, const ActionGroup*& last,
                        QList<Listing>& listings);

    QString m_name;
};

} // namespace numberyard
