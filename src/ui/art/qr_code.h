#pragma once

#include <QQuickPaintedItem>

namespace numberyard {

// Black on white, with the clear border that a camera needs, and on whole pixels.
class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString contents MEMBER m_contents NOTIFY contentsChanged)

public:
    explicit QrCode(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void contentsChanged();

private:
    QString m_contents;
};

} // namespace numberyard
