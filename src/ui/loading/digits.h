#pragma once

#include <QQmlEngine>

namespace numberyard {

// `Digits.chosen: true` shows an object's `text` in the school's digits. False on an item keeps the Western
// ones in everything inside it.
class Digits : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is only attached.")
    QML_ATTACHED(Digits)
    Q_PROPERTY(bool chosen MEMBER m_chosen NOTIFY chosenChanged)

public:
    explicit Digits(QObject* owner);

    static Digits* qmlAttachedProperties(QObject* owner) { return new Digits(owner); }

signals:
    void chosenChanged();

private slots:
    void rewrite();

private:
    bool m_chosen = true;
};

} // namespace numberyard
