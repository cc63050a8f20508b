#pragma once

#include "ui/abacus/model/rod_model.h"
#include "ui/input/contact_area.h"

namespace numberyard::abacus {

// The part of the abacus view that feels fingers and keys and moves the beads. Its owner keeps the
// value: after `edited`, beads whose move `value` has not taken up go back. Values are decimal
// strings, because QML's numbers hold only 15 digits.
class AbacusArea : public ContactArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int rods READ rods WRITE setRods NOTIFY rodsChanged)
    Q_PROPERTY(QString value MEMBER m_value NOTIFY valueChanged)
    // Where the arrows lead. Empty for none.
    Q_PROPERTY(QString target MEMBER m_target NOTIFY targetChanged)
    // Lists of {place: 1, part: "heaven"}. A mark may give a `column`, from 0 at the left, instead of a
    // place. The parts are those of marks.h; with none, it is the whole rod.
    Q_PROPERTY(QVariantList highlighted MEMBER m_highlighted NOTIFY highlightedChanged)
    Q_PROPERTY(QVariantList disabled MEMBER m_disabled NOTIFY disabledChanged)
    // False to show a new value at once.
    Q_PROPERTY(bool animated MEMBER m_animated NOTIFY animatedChanged)
    // The inside of the frame. A touch outside it goes to the nearest bead.
    Q_PROPERTY(QRectF field MEMBER m_field NOTIFY fieldChanged)
    // The place that the keyboard works on.
    Q_PROPERTY(int cursor READ cursorPlace WRITE setCursorPlace NOTIFY cursorChanged)
    // While true, advance() wants calling every frame.
    Q_PROPERTY(bool moving READ isMoving NOTIFY movingChanged)
    // The middle of the bead to tap next.
    Q_PROPERTY(QPointF lead READ lead NOTIFY leadChanged)
    // In bead heights, as in field.h.
    Q_PROPERTY(double travel READ travel CONSTANT)
    Q_PROPERTY(double barTop READ barTop CONSTANT)
    Q_PROPERTY(double barHeight READ barHeight CONSTANT)
    Q_PROPERTY(double fieldHeight READ fieldHeight CONSTANT)

public:
    explicit AbacusArea(QQuickItem* parent = nullptr);

    [[nodiscard]] int rods() const { return m_rodCount; }
    [[nodiscard]] int cursorPlace() const { return m_cursor; }
    [[nodiscard]] bool isMoving() const { return m_moving; }
    [[nodiscard]] QPointF lead() const { return m_lead; }
    static double travel() { return field::travel; }
    static double barTop() { return field::barTop; }
    static double barHeight() { return field::barHeight; }
    static double fieldHeight() { return field::height; }

    // Rod, and then bead. Those that cannot move are left out.
    [[nodiscard]] ScanStops scanStops() override;

    void setRods(int rods);
    void setCursorPlace(int place);

    Q_INVOKABLE numberyard::abacus::RodModel* rod(int place);
    Q_INVOKABLE void advance(double seconds);
    // Sets the rod at the cursor, and moves right.
    Q_INVOKABLE void typeDigit(int digit);
    // Zeroes it, and moves left.
    Q_INVOKABLE void erase();
    // Counts it up or down, round through 9 and 0.
    Q_INVOKABLE void count(int change);

signals:
    // A finger may still be on the beads, and may yet take the move back.
    void edited(const QString& value);
    void letGo();
    void struck(int beads);
    void refused();

    void rodsChanged();
    void valueChanged();
    void targetChanged();
    void highlightedChanged();
    void disabledChanged();
    void animatedChanged();
    void fieldChanged();
    void cursorChanged();
    void movingChanged();
    void leadChanged();

protected:
    void componentComplete() override;
    void keyPressEvent(QKeyEvent* event) override;
    void land(int id, QPointF position, quint64 time) override;
    void slide(int id, QPointF position) override;
    void lift(int id, quint64 time) override;
    void cancel(int id) override;

private:
    [[nodiscard]] field::Point inField(QPointF position) const;
    [[nodiscard]] Marks marksOf(const QVariantList& list) const;
    [[nodiscard]] QPointF findLead() const;
    [[nodiscard]] ScanStop stopAt(Bead bead);
    void setDigit(int digit, int cursorChange);
    void takeValue();
    void takeMarks();
    void offerValue();
    void refresh();

    int m_rodCount = 1;
    QString m_value;
    QString m_target;
    QVariantList m_highlighted;
    QVariantList m_disabled;
    bool m_animated = true;
    QRectF m_field;
    int m_cursor = 0;
    bool m_moving = false;
    QPointF m_lead;

    Scene m_scene;
    Motion m_motion;
    // By place, made as they are asked for.
    QList<RodModel*> m_rods;
};

} // namespace numberyard::abacus
