#pragma once

#include "games/algebra/model/bench_model.h"

namespace numberyard::algebra {

struct RouteKey {
    Q_GADGET
    QML_VALUE_TYPE(routeKey)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString glyph MEMBER glyph CONSTANT)
    Q_PROPERTY(bool usable MEMBER usable CONSTANT)
    Q_PROPERTY(bool cued MEMBER cued CONSTANT)

public:
    QString name;
    QString text;
    QString glyph;
    Action action;
    bool usable = true;
    // A lesson, or Help, wants it pressed next.
    bool cued = false;

    bool operator==(const RouteKey&) const = default;
};

// Choose the move: what is asked, a bench for each statement, and the keys that suit the stage.
class RouteModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(bool story READ isStory NOTIFY changed)
    Q_PROPERTY(bool pair READ isPair NOTIFY changed)
    Q_PROPERTY(numberyard::algebra::BenchModel* first READ first CONSTANT)
    Q_PROPERTY(numberyard::algebra::BenchModel* second READ second CONSTANT)
    // Tools have a glyph over a word, and answers have only words.
    Q_PROPERTY(numberyard::StableList* tools READ tools CONSTANT)
    Q_PROPERTY(numberyard::StableList* answers READ answers CONSTANT)
    Q_PROPERTY(int keyCount READ keyCount NOTIFY changed)
    Q_PROPERTY(int moves READ moves NOTIFY changed)
    Q_PROPERTY(int par READ par NOTIFY changed)
    // Only the key is left to turn.
    Q_PROPERTY(bool keyReady READ isKeyReady NOTIFY changed)

public:
    explicit RouteModel(const Round& round);

    [[nodiscard]] QString prompt() const;
    [[nodiscard]] bool isStory() const { return course().task.plot.has_value(); }
    [[nodiscard]] bool isPair() const { return course().task.given.size() > 1; }
    BenchModel* first() { return &m_first; }
    BenchModel* second() { return &m_second; }
    StableList* tools() { return &m_tools; }
    StableList* answers() { return &m_answers; }
    [[nodiscard]] int keyCount() const { return static_cast<int>(m_keys.size()); }
    [[nodiscard]] int moves() const { return course().moves; }
    [[nodiscard]] int par() const { return course().stage < Course::Stage::Moving ? 0 : course().par; }
    [[nodiscard]] bool isKeyReady() const { return course().stage == Course::Stage::Turning; }
    [[nodiscard]] const QList<RouteKey>& keys() const { return m_keys; }

    Q_INVOKABLE void press(const QString& name);

    void refresh();

signals:
    void changed();

    // For the game.
    void acted(numberyard::algebra::Action action);

private:
    [[nodiscard]] const Course& course() const { return m_round.state().course; }

    const Round& m_round;
    BenchModel m_first{m_round, 0};
    BenchModel m_second{m_round, 1};
    QList<RouteKey> m_keys;
    StableList m_tools;
    StableList m_answers;
};

} // namespace numberyard::algebra
