#pragma once

#include "gamekit/ticker.h"
#include "games/squad/model/board_model.h"
#include "games/squad/rules/match.h"

namespace numberyard::squad {

// Steps through a finished match, on the board that it was played on.
class ReplayModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    // Step 0 is the board as play began.
    Q_PROPERTY(int step READ step WRITE show NOTIFY changed)
    Q_PROPERTY(int last READ last NOTIFY changed)
    // While it rolls, it steps on by itself.
    Q_PROPERTY(bool rolling READ isRolling WRITE setRolling NOTIFY changed)
    Q_PROPERTY(QString account READ account NOTIFY changed)

public:
    ReplayModel(BoardModel& board, Ticker& ticker)
        : m_board(board), m_nextStep(ticker, [this] { rollOn(); }) {}

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] int last() const { return static_cast<int>(m_frames.size()) - 1; }
    [[nodiscard]] bool isRolling() const { return m_nextStep.isSet(); }
    [[nodiscard]] QString account() const;

    void load(std::vector<Frame> frames);
    // It stops the rolling.
    void show(int step);
    void setRolling(bool rolling);
    Q_INVOKABLE void begin();
    Q_INVOKABLE void close();

signals:
    void changed();

private:
    void rollOn();

    BoardModel& m_board;
    Alarm m_nextStep;
    std::vector<Frame> m_frames;
    bool m_open = false;
    int m_step = 0;
};

} // namespace numberyard::squad
