#pragma once

#include "teacher/widgets/painted_area.h"
#include "teacher/widgets/table_model.h"
#include "teacher/widgets/table_painter.h"

namespace numberyard::teacher {

// A table that a finger, a mouse or the keyboard can scroll, sort and open. It paints only what can be seen,
// so a thousand rows cost little more than ten. Typing filters it.
class TableView : public PaintedArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(numberyard::teacher::TableModel* model READ model WRITE setModel NOTIFY modelChanged)
    // The least height of a row, in ems.
    Q_PROPERTY(qreal rowEms MEMBER m_rowEms NOTIFY styleChanged)
    // Its rows share out any spare height.
    Q_PROPERTY(bool fills MEMBER m_fills NOTIFY styleChanged)
    Q_PROPERTY(qreal wholeHeight MEMBER m_wholeHeight NOTIFY laidOut)
    // Empty unless it has no rows.
    Q_PROPERTY(QString excuse READ excuse NOTIFY laidOut)
    // Of the column that was last pointed at.
    Q_PROPERTY(QString meaning MEMBER m_meaning NOTIFY pointed)
    // The cell under the keyboard's cursor, in words.
    Q_PROPERTY(QString description READ description NOTIFY pointed)

public:
    explicit TableView(QQuickItem* parent = nullptr);

    [[nodiscard]] TableModel* model() const { return m_model; }
    [[nodiscard]] QString excuse() const;
    [[nodiscard]] QString description() const;
    void setModel(TableModel* model);

    // Scrolls to a cell, and gives its middle. With no row it is the title, and with no column the first.
    Q_INVOKABLE QPointF reveal(const QString& row, const QString& column = {});
    // Takes the keyboard, with that row in the middle.
    Q_INVOKABLE void begin(const QString& row);

signals:
    void modelChanged();
    void laidOut();
    void pointed();

protected:
    void draw(QPainter& painter) override;
    void updatePolish() override;
    void land(int id, QPointF position, quint64 time) override;
    void slide(int id, QPointF position) override;
    void lift(int id, quint64 time) override;
    void cancel(int id) override;
    void wheelEvent(QWheelEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Contact {
        QPointF from;
        QPointF last;
        quint64 landedAt = 0;
        // By key, since new figures may move the rows while it is down.
        std::optional<std::pair<QString, QString>> cell = {};
        // How far the table moves for each pixel that the contact does.
        QPointF gearing{-1, -1};
    };

    void layOut();
    void invalidate();
    [[nodiscard]] QPointF scrolled() const;
    void scrollTo(QPointF pixels);
    [[nodiscard]] QPointF unmirrored(QPointF position) const;
    [[nodiscard]] QPoint cellAt(QPointF position) const;
    [[nodiscard]] QPoint cursorCell() const;
    void pointAt(QPoint cell);
    void explain(int column);
    void moveCursor(int across, int down);
    void open(const QString& row, const QString& column);
    bool type(const QKeyEvent& event);

    QPointer<TableModel> m_model;
    qreal m_rowEms = 2.4;
    bool m_fills = false;
    bool m_stale = true;
    // False while it has the keyboard unasked, when a cursor would only puzzle.
    bool m_steered = true;
    // As it was laid out.
    Table m_table;
    std::optional<TableStyle> m_style;
    TableLayout m_layout;
    TablePictures m_pictures;
    qreal m_wholeHeight = 0;
    QString m_meaning;
    QPoint m_pointed{0, TableLayout::nowhere};
    QHash<int, Contact> m_touches;
};

} // namespace numberyard::teacher
