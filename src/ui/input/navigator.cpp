#include "ui/input/navigator.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QQuickWindow>

#include <algorithm>

namespace numberyard {
namespace {

QList<TapArea*> keysOf(const QList<ActionGroup::Listing>& groups) {
    QList<TapArea*> keys;
    for (const auto& group : groups)
        keys << group.keys;
    return keys;
}

// From nowhere (-1), forwards is the first and backwards is the last.
qsizetype stepRound(qsizetype from, int direction, qsizetype count) {
    return (std::max<qsizetype>(from, direction > 0 ? -1 : 0) + direction + count) % count;
}

// 1 or -1. Rows of keys run from the right in some languages, but keypads never do.
int rightwards(const QList<TapArea*>& keys, TapArea* chosen) {
    const qsizetype place = QLocale().textDirection() == Qt::RightToLeft ? keys.indexOf(chosen) : -1;
    const auto boxOf = [](const TapArea* key) { return key->mapRectToScene(key->boundingRect()); };
    for (const int direction : {1, -1}) {
        const TapArea* neighbour = place < 0 ? nullptr : keys.value(place + direction);
        if (neighbour &&
            std::abs(boxOf(neighbour).center().y() - boxOf(chosen).center().y()) < chosen->height() / 2)
            return boxOf(neighbour).x() < boxOf(chosen).x() ? -direction : direction;
    }
    return 1;
}

} // namespace

Navigator::Navigator(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemIsFocusScope);
    setFocus(true);
}

void Navigator::keyPressEvent(QKeyEvent* event) {
    // A key may have taken the focus by itself.
    if (auto* focused = qobject_cast<TapArea*>(window()->activeFocusItem()))
        m_chosen = focused;
    // A held key must not answer question after question.
    const bool fresh = !event->isAutoRepeat();
    switch (event->key()) {
    case Qt::Key_Tab: moveByKey(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); return;
    case Qt::Key_Backtab: moveByKey(-1); return;
    case Qt::Key_Right: moveByKey(rightwards(keysOf(ActionGroup::list(this)), m_chosen)); return;
    case Qt::Key_Left: moveByKey(-rightwards(keysOf(ActionGroup::list(this)), m_chosen)); return;
    case Qt::Key_Down: moveByGroup(1); return;
    case Qt::Key_Up: moveByGroup(-1); return;
    case Qt::Key_Backspace: emit erasePressed(); return;
    case Qt::Key_Space:
        if (fresh && chosenAmong(ActionGroup::list(this)))
            press();
        else if (fresh)
            emit spacePressed();
        return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (fresh)
            emit enterPressed();
        return;
    case Qt::Key_Escape:
    case Qt::Key_Back:
        if (fresh)
            emit backPressed(event->key() == Qt::Key_Back);
        return;
    default: break;
    }
    const QString text = event->text();
    if (event->matches(QKeySequence::Paste))
        emit textTyped(QGuiApplication::clipboard()->text());
    else if (text.isEmpty() || !text[0].isPrint())
        event->ignore();
    else if (fresh && text.size() == 1 && text[0].isDigit())
        emit digitTyped(text[0].digitValue());
    else if (fresh)
        emit textTyped(text);
}

void Navigator::press() {
    const auto groups = ActionGroup::list(this);
    const auto keys = keysOf(groups);
    const auto primary = std::ranges::find_if(keys, &TapArea::isPrimary);
    if (TapArea* chosen = chosenAmong(groups))
        chosen->tap();
    else if (primary != keys.end())
        (*primary)->tap();
}

void Navigator::reset() {
    if (m_chosen)
        m_chosen->setFocus(false);
    m_chosen = nullptr;
}

TapArea* Navigator::chosenAmong(const QList<ActionGroup::Listing>& groups) const {
    return keysOf(groups).contains(m_chosen) ? m_chosen.get() : nullptr;
}

void Navigator::moveByKey(int direction) {
    const auto keys = keysOf(ActionGroup::list(this));
    if (!keys.isEmpty())
        choose(keys[stepRound(keys.indexOf(m_chosen), direction, keys.size())]);
}

void Navigator::moveByGroup(int direction) {
    const auto groups = ActionGroup::list(this);
    if (groups.isEmpty())
        return;
    const auto found =
        std::ranges::find_if(groups, [this](const auto& group) { return group.keys.contains(m_chosen); });
    const qsizetype from = found == groups.end() ? -1 : found - groups.begin();
    const QList<TapArea*>& keys = groups[stepRound(from, direction, groups.size())].keys;
    const auto primary = std::ranges::find_if(keys, &TapArea::isPrimary);
    choose(primary == keys.end() ? keys.first() : *primary);
}

void Navigator::choose(TapArea* key) {
    m_chosen = key;
    key->forceActiveFocus(Qt::TabFocusReason);
}

} // namespace numberyard
