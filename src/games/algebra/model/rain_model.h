#pragma once

#include "gamekit/stable_list.h"
#include "games/algebra/rules/round.h"

#include <QPointF>

namespace numberyard::algebra {

struct RainDrop {
    Q_GADGET
    QML_VALUE_TYPE(rainDrop)
    Q_PROPERTY(QString symbol MEMBER symbol CONSTANT)
    Q_PROPERTY(int column MEMBER column CONSTANT)
    Q_PROPERTY(int born MEMBER born CONSTANT)
    Q_PROPERTY(int span MEMBER span CONSTANT)
    Q_PROPERTY(int ripe MEMBER ripe CONSTANT)
    Q_PROPERTY(bool held MEMBER held CONSTANT)

public:
    QString symbol;
    int column = 0;
    int born = 0;
    int span = 1;
    int ripe = 0;
    // A finger is on it.
    bool held = false;

    bool operator==(const RainDrop&) const = default;
};

// Panel C. Places are in cells from the top left of the field.
class RainModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(numberyard::StableList* drops READ drops CONSTANT)
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(int rows READ rows NOTIFY changed)
    // The rain's clock in milliseconds, and how many pass in a real one.
    Q_PROPERTY(int clock READ clock NOTIFY changed)
    Q_PROPERTY(double pace READ pace NOTIFY changed)
    Q_PROPERTY(bool frozen READ isFrozen NOTIFY changed)
    Q_PROPERTY(int cracks READ cracks NOTIFY changed)
    // As they are shown, in the order of the round's.
    Q_PROPERTY(QStringList symbols MEMBER m_symbols NOTIFY stocked)
    // The symbol that a lesson, or Help, wants caught next.
    Q_PROPERTY(QString cued MEMBER m_cued NOTIFY stocked)

public:
    explicit RainModel(Round& round) : m_round(round) {}

    StableList* drops() { return &m_drops; }
    [[nodiscard]] int columns() const { return rain().columns(); }
    [[nodiscard]] int rows() const { return rain().rows(); }
    [[nodiscard]] int clock() const { return rain().clock(); }
    [[nodiscard]] double pace() const;
    [[nodiscard]] bool isFrozen() const { return m_round.state().slips.frozenFor > 0; }
    [[nodiscard]] int cracks() const { return m_round.state().slips.cracks.value; }
    [[nodiscard]] QPointF centreOf(const Drop& drop) const;

    Q_INVOKABLE void reshape(int columns, int rows);
    // A contact takes the drop that was nearest when it landed, wherever that has fallen to since.
    Q_INVOKABLE void land(int contact, QPointF place);
    Q_INVOKABLE void tap(int contact, QPointF place);
    Q_INVOKABLE void abandon(int contact);
    // From the still grid.
    Q_INVOKABLE void choose(const QString& symbol, QPointF place);
    // Takes the lowest drop with that symbol. False for a key that is no symbol.
    bool type(const QString& key);

    // After anything but a step.
    void restock();
    void refresh();
    // Tells the view of an event that the last catch caused.
    void announce(const Event& event);

signals:
    void changed();
    void stocked();
    void caught(const QString& symbol, QPointF from, int row, int index);
    void missed(QPointF place, int running);

    // For the game.
    void acted(numberyard::algebra::Action action);

private:
    [[nodiscard]] const Rain& rain() const { return m_round.state().rain; }
    [[nodiscard]] QString shown(char32_t symbol) const;
    // The round's symbol that a key stands for.
    [[nodiscard]] char32_t symbolFor(QChar key) const;
    void take(const Drop& drop, QPointF place);

    Round& m_round;
    StableList m_drops;
    QStringList m_symbols;
    QString m_cued;
    QHash<int, Drop> m_held;
    QPointF m_lastPlace;
};

} // namespace numberyard::algebra
