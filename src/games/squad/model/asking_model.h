#pragma once

#include "gamekit/card.h"
#include "games/squad/model/cards.h"
#include "games/squad/rules/prediction.h"
#include "learning/attempt.h"

namespace numberyard::squad {

// The coach's question, which stands between choosing an attack and making it.
class AskingModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool tree READ isTree NOTIFY changed)
    Q_PROPERTY(QString weapon READ weapon NOTIFY changed)
    Q_PROPERTY(numberyard::squad::OddsCard odds READ odds NOTIFY changed)
    // Each kind of thing that it could be, and how many. Once it is answered, those that count are `on`.
    Q_PROPERTY(QList<numberyard::Card> cases READ cases NOTIFY changed)
    // The question, and then how it is worked out.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QStringList options READ options NOTIFY changed)
    // Places among the options. Both are -1 until it is answered.
    Q_PROPERTY(int given MEMBER m_given NOTIFY changed)
    Q_PROPERTY(int right READ right NOTIFY changed)

public:
    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isTree() const { return m_asked.depth == Depth::Trees; }
    [[nodiscard]] QString weapon() const;
    [[nodiscard]] OddsCard odds() const { return m_card; }
    [[nodiscard]] QList<Card> cases() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QStringList options() const;
    [[nodiscard]] int right() const { return m_given < 0 ? -1 : m_asked.right; }
    [[nodiscard]] const Prediction& asked() const { return m_asked; }

    void ask(const Prediction& prediction, Rules rules, const Action& attack);
    void step() { m_time += stepMs; }
    Q_INVOKABLE void answer(int place);
    Q_INVOKABLE void attack();
    Q_INVOKABLE void close();

signals:
    void changed();

    // For the game.
    void answered(const numberyard::Attempt& attempt);
    void acted(const numberyard::squad::Action& action);

private:
    Prediction m_asked;
    OddsCard m_card;
    Rules m_rules = Rules::Memory;
    Action m_attack;
    bool m_open = false;
    int m_given = -1;
    Millis m_time = 0;
};

} // namespace numberyard::squad
