#pragma once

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
    Q_PROPERTY(QString account READ account NOTIFY changed)

public:
    explicit ReplayModel(BoardModel& board) : m_board(board) {}

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] int last() const { return static_cast<int>(m_frames.size()) - 1; }
    [[nodiscard]] QString account() const;

    void load(std::vector<Frame> frames);
    void show(int step);
    Q_INVOKABLE void begin();
    Q_INVOKABLE void close();

signals:
    void changed();

private:
    BoardModel& m_board;
    std::vector<Frame> m_frames;
    bool m_open = false;
    int m_step = 0;
};

} // namespace numberyard::squad
