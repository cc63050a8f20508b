#pragma once

#include <QQuickPaintedItem>

namespace numberyard {

// Black on white, with the clear border that a camera needs, and on whole pixels.
class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)

public:
    explicit QrCode(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void textChanged();

private:
    QString m_text;
};

} // namespace numberyard
