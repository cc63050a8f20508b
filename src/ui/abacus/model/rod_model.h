#pragma once

#include "ui/abacus/rules/handling.h"
#include "ui/abacus/rules/marks.h"
#include "ui/abacus/rules/motion.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::abacus {

// All that a soroban shows, apart from where its beads have got to.
struct Scene {
    Handling handling;
    Marks highlighted;
    Marks disabled;
    std::optional<Value> target;
};

// One bead, as the view draws it.
class BeadModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its rod makes it.")
    Q_PROPERTY(QString part READ part CONSTANT)
    Q_PROPERTY(bool heaven READ isHeaven CONSTANT)
    Q_PROPERTY(QString worth READ worth CONSTANT)
    // In bead heights from the top of the field.
    Q_PROPERTY(double top READ top NOTIFY moved)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool highlighted READ isHighlighted NOTIFY changed)
    Q_PROPERTY(bool disabled READ isDisabled NOTIFY changed)
    Q_PROPERTY(bool touched READ isTouched NOTIFY changed)

public:
    BeadModel(Bead bead, QObject* parent) : QObject(parent), m_bead(bead) {}

    [[nodiscard]] QString part() const;
    [[nodiscard]] bool isHeaven() const { return m_bead.deck == Deck::Heaven; }
    [[nodiscard]] QString worth() const { return QString::number(m_bead.worth()); }
    [[nodiscard]] double top() const { return field::topOf(m_bead, m_offset); }
    [[nodiscard]] bool isActive() const { return m_look.active; }
    [[nodiscard]] bool isHighlighted() const { return m_look.highlighted; }
    [[nodiscard]] bool isDisabled() const { return m_look.disabled; }
    [[nodiscard]] bool isTouched() const { return m_look.touched; }

    void show(const Scene& scene, const BeadSet& disabled);
    void show(const Motion& motion);

signals:
    void moved();
    void changed();
    // Someone tried to move it, and it could not.
    void refused();

private:
    struct Look {
        bool active = false;
        bool highlighted = false;
        bool disabled = false;
        bool touched = false;

        bool operator==(const Look&) const = default;
    };

    Bead m_bead;
    double m_offset = 0;
    Look m_look;
};

// One rod, as the view draws it.
class RodModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The abacus makes it.")
    Q_PROPERTY(int place READ place CONSTANT)
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString shortName READ shortName CONSTANT)
    Q_PROPERTY(int digit READ digit NOTIFY changed)
    Q_PROPERTY(bool highlighted READ isHighlighted NOTIFY changed)
    // 1 for down the screen, -1 for up, 0 for no arrow.
    Q_PROPERTY(int heavenArrow READ heavenArrow NOTIFY changed)
    Q_PROPERTY(int earthArrow READ earthArrow NOTIFY changed)
    // The top of the free length of rod, where an arrow goes.
    Q_PROPERTY(double heavenGap READ heavenGap NOTIFY changed)
    Q_PROPERTY(double earthGap READ earthGap NOTIFY changed)

public:
    RodModel(int place, QObject* parent);

    [[nodiscard]] int place() const { return m_place; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString shortName() const;
    [[nodiscard]] int digit() const { return m_look.digit; }
    [[nodiscard]] bool isHighlighted() const { return m_look.highlighted; }
    [[nodiscard]] int heavenArrow() const { return m_look.heavenArrow; }
    [[nodiscard]] int earthArrow() const { return m_look.earthArrow; }
    [[nodiscard]] double heavenGap() const { return field::gapTop(Deck::Heaven, digit() / 5); }
    [[nodiscard]] double earthGap() const { return field::gapTop(Deck::Earth, digit() % 5); }

    // From the top.
    Q_INVOKABLE [[nodiscard]] numberyard::abacus::BeadModel* bead(int index) const {
        return m_beads.value(index);
    }

    void show(const Scene& scene, const BeadSet& disabled);
    void show(const Motion& motion);

signals:
    void changed();

private:
    struct Look {
        int digit = 0;
        bool highlighted = false;
        int heavenArrow = 0;
        int earthArrow = 0;

        bool operator==(const Look&) const = default;
    };

    int m_place;
    Look m_look;
    QList<BeadModel*> m_beads;
};

} // namespace numberyard::abacus
