#include "ui/abacus/model/abacus_area.h"

#include "core/names.h"

#include <QQmlInfo>

using namespace Qt::StringLiterals;

namespace numberyard::abacus {
namespace {

Value valueOf(const QString& text) {
    return std::min<Value>(text.toULongLong(), largest);
}

} // namespace

AbacusArea::AbacusArea(QQuickItem* parent) : ContactArea(parent) {
    connect(this, &AbacusArea::valueChanged, this, &AbacusArea::takeValue);
    for (const auto changed :
         {&AbacusArea::rodsChanged, &AbacusArea::targetChanged, &AbacusArea::highlightedChanged,
          &AbacusArea::disabledChanged, &AbacusArea::fieldChanged})
        connect(this, changed, this, &AbacusArea::takeMarks);
}

void AbacusArea::componentComplete() {
    ContactArea::componentComplete();
    m_motion.jumpTo(m_scene.handling.value());
    refresh();
}

void AbacusArea::setRods(int rods) {
    rods = std::clamp(rods, 1, mostRods);
    if (std::exchange(m_rodCount, rods) == rods)
        return;
    m_scene.handling.setRods(rods);
    setCursorPlace(m_cursor);
    emit rodsChanged();
}

void AbacusArea::setCursorPlace(int place) {
    place = std::clamp(place, 0, m_rodCount - 1);
    if (std::exchange(m_cursor, place) != place)
        emit cursorChanged();
}

RodModel* AbacusArea::rod(int place) {
    while (m_rods.size() <= std::min(place, mostRods - 1)) {
        m_rods << new RodModel(static_cast<int>(m_rods.size()), this);
        m_rods.last()->show(m_scene, m_scene.disabled.covered());
        m_rods.last()->show(m_motion);
    }
    return m_rods.value(place);
}

void AbacusArea::advance(double seconds) {
    const int beads = m_motion.advance(seconds, m_scene.handling);
    for (RodModel* each : std::as_const(m_rods))
        each->show(m_motion);
    if (std::exchange(m_moving, m_motion.isMoving()) != m_motion.isMoving())
        emit movingChanged();
    if (beads > 0)
        emit struck(beads);
}

void AbacusArea::typeDigit(int digit) {
    setDigit(std::clamp(digit, 0, 9), -1);
}

void AbacusArea::erase() {
    setDigit(0, 1);
}

void AbacusArea::count(int change) {
    setDigit((digitOf(m_scene.handling.value(), m_cursor) + 10 + (change % 10)) % 10, 0);
}

void AbacusArea::setDigit(int digit, int cursorChange) {
    if (!isEnabled())
        return;
    if (!m_scene.handling.tryValue(withDigit(m_scene.handling.value(), m_cursor, digit))) {
        emit refused();
        return;
    }
    setCursorPlace(m_cursor + cursorChange);
    offerValue();
    emit letGo();
}

// Digits and Backspace come by way of the game, so that they work before the beads have the focus.
void AbacusArea::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: setCursorPlace(m_cursor + 1); break;
    case Qt::Key_Right: setCursorPlace(m_cursor - 1); break;
    case Qt::Key_Up: count(1); break;
    case Qt::Key_Down: count(-1); break;
    default: event->ignore();
    }
}

void AbacusArea::land(int id, QPointF position, quint64 time) {
    m_scene.handling.land(id, inField(position), time);
    refresh();
}

void AbacusArea::slide(int id, QPointF position) {
    m_scene.handling.move(id, inField(position));
    offerValue();
}

void AbacusArea::lift(int id, quint64 time) {
    const std::optional<Bead> stuck = m_scene.handling.lift(id, time);
    offerValue();
    emit letGo();
    if (stuck) {
        emit rod(stuck->place)->bead(stuck->index() % Bead::perRod)->refused();
        emit refused();
    }
}

void AbacusArea::cancel(int id) {
    m_scene.handling.cancel(id);
    offerValue();
}

field::Point AbacusArea::inField(QPointF position) const {
    if (m_field.isEmpty())
        return {};
    return {(m_field.right() - position.x()) / m_field.width() * m_rodCount,
            (position.y() - m_field.top()) / m_field.height() * field::height};
}

// The one spot where a column becomes a place.
Marks AbacusArea::marksOf(const QVariantList& list) const {
    Marks marks;
    for (const QVariant& item : list) {
        const QVariantMap mark = item.toMap();
        const bool byColumn = mark.contains(u"column"_s);
        const auto part = fromName<Part>(mark.value(u"part"_s, u"rod"_s).toString().toStdString());
        if (!part || byColumn == mark.contains(u"place"_s))
            qmlWarning(this) << "A mark needs a place or a column, and a part that exists.";
        else
            marks.add(byColumn ? m_rodCount - 1 - mark[u"column"_s].toInt() : mark[u"place"_s].toInt(),
                      *part);
    }
    return marks;
}

QPointF AbacusArea::findLead() const {
    const Value value = m_scene.handling.value();
    const Value target = m_scene.target.value_or(value);
    for (int place = m_rodCount - 1; place >= 0; --place) {
        for (const Deck deck : decks) {
            if (activeOn(value, place, deck) == activeOn(target, place, deck))
                continue;
            const Bead bead = leadBetween(value, target, place, deck);
            const double middle = field::topOf(bead, isActive(value, bead) ? 1 : 0) + 0.5;
            return {m_field.right() - ((place + 0.5) * m_field.width() / m_rodCount),
                    m_field.top() + (middle * m_field.height() / field::height)};
        }
    }
    return m_lead;
}

void AbacusArea::takeValue() {
    m_scene.handling.setValue(valueOf(m_value));
    if (!m_animated || !isComponentComplete())
        m_motion.jumpTo(m_scene.handling.value());
    refresh();
}

void AbacusArea::takeMarks() {
    m_scene.highlighted = marksOf(m_highlighted);
    m_scene.disabled = marksOf(m_disabled);
    m_scene.target = m_target.isEmpty() ? std::nullopt : std::optional(valueOf(m_target));
    m_scene.handling.setDisabled(m_scene.disabled.covered());
    m_scene.handling.setTarget(m_scene.target);
    refresh();
}

void AbacusArea::offerValue() {
    if (m_scene.handling.value() != valueOf(m_value)) {
        emit edited(QString::number(m_scene.handling.value()));
        m_scene.handling.setValue(valueOf(m_value));
    }
    refresh();
}

void AbacusArea::refresh() {
    const BeadSet disabled = m_scene.disabled.covered();
    for (RodModel* each : std::as_const(m_rods))
        each->show(m_scene, disabled);
    if (const QPointF lead = findLead(); std::exchange(m_lead, lead) != lead)
        emit leadChanged();
    advance(0);
}

} // namespace numberyard::abacus
