#pragma once

#include "games/algebra/rules/round.h"

#include <QColor>
#include <QMap>
#include <QObject>
#include <QPointF>
#include <QSizeF>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

// The worms with their bodies, which the rules have no need of. Places are in theme units.
class WormsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")

public:
    static constexpr int segments = 8;
    static constexpr int trailMarks = 5;

    struct Body {
        // The head, the segments, and then the marks of the trail.
        QList<QPointF> joints;
        QPointF heading;
        QColor colour;
        bool chewing = false;
        // What it is dragging.
        QString loot;
    };

    explicit WormsModel(Round& round) : m_round(round) {}

    [[nodiscard]] const QMap<int, Body>& bodies() const { return m_bodies; }
    [[nodiscard]] bool isCelebrating() const { return m_round.isSolved(); }
    // Steps since the game was opened.
    [[nodiscard]] int age() const { return m_age; }

    Q_INVOKABLE void setPen(QSizeF size);
    Q_INVOKABLE void placeCharacter(int index, QPointF place);
    // Bursts the nearest, if one is within `reach`.
    Q_INVOKABLE void poke(QPointF place, double reach);

    void refresh();
    void announce(const Event& event);

signals:
    void moved();
    void burst(QPointF place, QColor colour);

    // For the game.
    void acted(numberyard::algebra::Action action);

private:
    Round& m_round;
    QMap<int, Body> m_bodies;
    int m_age = 0;
};

} // namespace numberyard::algebra
