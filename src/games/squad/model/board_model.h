#pragma once

#include "gamekit/stable_list.h"
#include "games/squad/rules/view.h"

namespace numberyard::squad {

struct FighterCard {
    Q_GADGET
    QML_VALUE_TYPE(fighterCard)
    Q_PROPERTY(QString side MEMBER side CONSTANT)
    Q_PROPERTY(int square MEMBER square CONSTANT)
    Q_PROPERTY(bool alive MEMBER alive CONSTANT)
    // Each is empty while it is hidden, and the role is for a plain fighter too.
    Q_PROPERTY(QString weapon MEMBER weapon CONSTANT)
    Q_PROPERTY(QString role MEMBER role CONSTANT)
    Q_PROPERTY(bool exposed MEMBER exposed CONSTANT)
    // Classic's hidden fighter that has moved, and so is neither flag nor trap.
    Q_PROPERTY(bool walked MEMBER walked CONSTANT)
    // The drawing's name, in its side's folder.
    Q_PROPERTY(QString pose MEMBER pose CONSTANT)

public:
    QString side;
    int square = 0;
    bool alive = true;
    QString weapon;
    QString role;
    bool exposed = false;
    bool walked = false;
    QString pose;

    bool operator==(const FighterCard&) const = default;
};

// The board, and the choosing of a move on it. It is given only what one seat sees.
class BoardModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(SquadBoard)
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(numberyard::StableList* fighters READ fighters CONSTANT)
    Q_PROPERTY(QList<numberyard::squad::FighterCard> fallen READ fallen NOTIFY changed)
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(int rows READ rows NOTIFY changed)
    // How many fighters each side began with.
    Q_PROPERTY(int squad READ squad NOTIFY changed)
    // Squares; -1 for none.
    Q_PROPERTY(int selected READ selected NOTIFY chosen)
    // The attack that the coach is counting.
    Q_PROPERTY(int aim READ aim NOTIFY chosen)
    Q_PROPERTY(QList<int> steps READ steps NOTIFY chosen)
    Q_PROPERTY(QList<int> attacks READ attacks NOTIFY chosen)
    // Where a tap leads somewhere, for a pupil who has to wait for each square to be offered.
    Q_PROPERTY(QList<int> usable READ usable NOTIFY chosen)
    // Where the last move began and ended.
    Q_PROPERTY(QList<int> trail READ trail NOTIFY changed)
    // In the set-up, the role that a tap places: the flag, or else the trap or decoy.
    Q_PROPERTY(bool placingFlag MEMBER m_placingFlag NOTIFY chosen)

public:
    StableList* fighters() { return &m_fighters; }
    [[nodiscard]] QList<FighterCard> cards() const;
    [[nodiscard]] QList<FighterCard> fallen() const;
    [[nodiscard]] int columns() const { return m_view.board.columns; }
    [[nodiscard]] int rows() const { return m_view.board.rows; }
    [[nodiscard]] int squad() const { return columns() * m_view.board.homeRows; }
    [[nodiscard]] int selected() const { return m_selected; }
    [[nodiscard]] int aim() const { return m_aim; }
    [[nodiscard]] QList<int> steps() const { return targets(false); }
    [[nodiscard]] QList<int> attacks() const { return targets(true); }
    [[nodiscard]] QList<int> usable() const;
    [[nodiscard]] QList<int> trail() const { return m_trail; }
    [[nodiscard]] const View& view() const { return m_view; }

    // For a screen reader.
    Q_INVOKABLE [[nodiscard]] numberyard::squad::FighterCard cardAt(int square) const;
    Q_INVOKABLE void tap(int square);
    Q_INVOKABLE void drag(int from, int to);

    // For a new match, so that no fighter is seen to change into another.
    void wipe();
    // `open` is whether the seat may act now.
    void show(View view, bool open);
    void mark(const Events& events);
    void mark(const std::vector<int>& trail) { m_trail = {trail.begin(), trail.end()}; }
    void setCoached(bool coached) { m_coached = coached; }

signals:
    void changed();
    void chosen();
    void refused(int square);

    // For the game.
    void acted(const numberyard::squad::Action& action);
    void picked();

private:
    [[nodiscard]] QList<int> targets(bool occupied) const;
    [[nodiscard]] bool canMoveFrom(int square) const;
    void select(int square);
    void place(int square);

    View m_view;
    StableList m_fighters;
    QList<int> m_trail;
    bool m_open = false;
    bool m_coached = false;
    bool m_placingFlag = true;
    int m_selected = -1;
    int m_aim = -1;
};

} // namespace numberyard::squad
