#pragma once

#include "ui/input/action_group.h"

#include <QPointer>

namespace numberyard {

// The keyboard, for everything inside it. Tab and the side arrows move by key, up and down by group,
// and Space or Enter presses. An item that wants keys of its own takes the focus and gets them first.
class Navigator : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Navigator(QQuickItem* parent = nullptr);

    // Presses the chosen key, or else the screen's primary one.
    Q_INVOKABLE void press();
    // For a new screen, on which nothing has been chosen yet.
    Q_INVOKABLE void reset();

signals:
    // From the key's text, so every layout and script works.
    void digitTyped(int digit);
    // Any other character, or what was pasted.
    void textTyped(const QString& text);
    // With no key chosen, when it may be meant as text.
    void spacePressed();
    void enterPressed();
    void erasePressed();
    // Escape, or else the Back of a tablet, which may also leave the app.
    void backPressed(bool bySystem);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] TapArea* chosenAmong(const QList<ActionGroup::Listing>& groups) const;
    void moveByKey(int direction);
    void moveByGroup(int direction);
    void choose(TapArea* key);

    QPointer<TapArea> m_chosen;
};

} // namespace numberyard
