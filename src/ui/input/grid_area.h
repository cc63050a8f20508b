#pragma once

#include "ui/input/contact_area.h"

namespace numberyard {

// Taps, drags and a keyboard cursor on a board of square cells, numbered along the rows.
class GridArea : public ContactArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY columnsChanged)
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY rowsChanged)
    // The width of a border round the cells. A touch on it goes to the nearest.
    Q_PROPERTY(qreal rim MEMBER m_rim NOTIFY rimChanged)
    Q_PROPERTY(int cursor READ cursorCell NOTIFY cursorChanged)
    // The cells that have a contact on them.
    Q_PROPERTY(QList<int> touched READ touched NOTIFY touchedChanged)
    // What is under the cursor, in words.
    Q_PROPERTY(QString description MEMBER m_description NOTIFY descriptionChanged)
    // The cells that one switch is offered. Empty for all.
    Q_PROPERTY(QList<int> offered MEMBER m_offered NOTIFY offeredChanged)

public:
    explicit GridArea(QQuickItem* parent = nullptr);

    [[nodiscard]] int cursorCell() const { return m_cursor; }
    [[nodiscard]] QList<int> touched() const;
    [[nodiscard]] ScanStops scanStops() override;

    Q_INVOKABLE void steer(int across, int down);

signals:
    void tapped(int cell);
    // A contact that landed on `origin` has reached another cell. It ends in one of the next two.
    void dragged(int contact, int origin, int cell);
    void dropped(int contact);
    void cancelled(int contact);

    void columnsChanged();
    void rowsChanged();
    void rimChanged();
    void cursorChanged();
    void touchedChanged();
    void descriptionChanged();
    void offeredChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void land(int id, QPointF position, quint64 time) override;
    void slide(int id, QPointF position) override;
    void lift(int id, quint64 time) override;
    void cancel(int id) override;

private:
    struct Contact {
        QPointF from;
        quint64 landedAt = 0;
        int origin = 0;
        int cell = 0;
        bool dragging = false;
    };

    [[nodiscard]] qreal side() const { return std::max<qreal>(1, (width() - (2 * m_rim)) / m_columns); }
    [[nodiscard]] int cellAt(int column, int row) const;
    [[nodiscard]] int cellAt(QPointF position) const;
    [[nodiscard]] ScanStop stopAt(int cell);
    void centreCursor();

    int m_columns = 1;
    int m_rows = 1;
    qreal m_rim = 0;
    int m_cursor = 0;
    QString m_description;
    QList<int> m_offered;
    QHash<int, Contact> m_contacts;
};

} // namespace numberyard
