#pragma once

#include "games/soroban/rules/task.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

// The sheet on which a sum for Show me, or a number for Explore, is typed.
class EntryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool wantsSum READ wantsSum NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    // Why the text was not taken. It stays, to be mended.
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    // What the point key types.
    Q_PROPERTY(QString point READ point NOTIFY changed)

public:
    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool wantsSum() const { return m_wantsSum; }
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString refusal() const { return m_refusal; }

    static QString point();

    Q_INVOKABLE void askForSum() { ask(true, abacus::mostRods); }
    Q_INVOKABLE void askForNumber(int rods) { ask(false, rods); }
    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void clear();
    Q_INVOKABLE void submit();
    Q_INVOKABLE void close();

signals:
    void changed();

    // For the game.
    void taskEntered(const numberyard::soroban::Task& task);
    void numberEntered(numberyard::soroban::Value number);

private:
    void ask(bool wantsSum, int rods);
    void show(const QString& text, const QString& refusal = {});

    bool m_open = false;
    bool m_wantsSum = true;
    int m_rods = abacus::mostRods;
    QString m_text;
    QString m_refusal;
};

} // namespace numberyard::soroban
