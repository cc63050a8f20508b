#pragma once

#include "gamekit/worker.h"
#include "games/photon/rules/forge/forge_code.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::photon {

// The sheet on which a level's code is typed.
class CodeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    // Why the code was not taken. It stays, to be mended.
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    Q_PROPERTY(bool checking READ isChecking NOTIFY changed)

public:
    explicit CodeModel(Executor& executor) : m_worker(executor) {}

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString refusal() const { return m_refusal; }
    [[nodiscard]] bool isChecking() const { return m_worker.isBusy(); }

    // What was typed and not used is still there. A level to edit need not be one that can be won.
    Q_INVOKABLE void ask(bool toEdit);
    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void erase() { show(m_text.chopped(m_text.isEmpty() ? 0 : 1)); }
    Q_INVOKABLE void submit();
    Q_INVOKABLE void close();
    Q_INVOKABLE static void copy(const QString& code);

signals:
    void changed();

    // For the game.
    void puzzleEntered(const numberyard::photon::Puzzle& puzzle);
    void levelEntered(const numberyard::photon::Level& level);
    void trayPuzzleEntered(const numberyard::photon::forge::Puzzle& puzzle);
    void layoutEntered(const std::string& layout);

private:
    struct Outcome {
        Puzzle puzzle;
        QString refusal;
        // In place of `puzzle`.
        std::optional<forge::Puzzle> withTray = {};
    };

    void show(const QString& text, const QString& refusal = {});
    void openCoded(const forge::Coded& coded);
    void finish(const Outcome& outcome);

    bool m_open = false;
    bool m_toEdit = false;
    // Without dashes and spaces.
    QString m_text;
    QString m_refusal;
    Worker<Outcome> m_worker;
};

} // namespace numberyard::photon
