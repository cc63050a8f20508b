#pragma once

#include "gamekit/stable_list.h"
#include "games/algebra/rules/round.h"

namespace numberyard::algebra {

struct BenchRow {
    Q_GADGET
    QML_VALUE_TYPE(benchRow)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    // past, line, note, draft, worm, wrong or proof.
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    // In sides of a glyph.
    Q_PROPERTY(qreal top MEMBER top CONSTANT)
    Q_PROPERTY(qreal depth MEMBER depth CONSTANT)
    // Of a worm's line, from 1.
    Q_PROPERTY(int number MEMBER number CONSTANT)

public:
    QString text;
    QString kind;
    qreal top = 0;
    qreal depth = 0;
    int number = 0;

    bool operator==(const BenchRow&) const = default;
};

// One statement in Choose the move: its balance, and its working.
class BenchModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool chosen READ isChosen NOTIFY changed)
    Q_PROPERTY(numberyard::StableList* rows READ rows CONSTANT)
    // The texts of all the rows, and their depth together.
    Q_PROPERTY(QStringList lines MEMBER m_lines NOTIFY changed)
    Q_PROPERTY(qreal depth MEMBER m_depth NOTIFY changed)
    Q_PROPERTY(qreal firstDepth MEMBER m_firstDepth NOTIFY changed)
    // These four are as Balance takes them.
    Q_PROPERTY(QString held MEMBER m_held NOTIFY changed)
    Q_PROPERTY(QString weight MEMBER m_weight NOTIFY changed)
    Q_PROPERTY(QString done MEMBER m_done NOTIFY changed)
    Q_PROPERTY(int tilt MEMBER m_tilt NOTIFY changed)
    // The balance holds a line that has been put to the test, and not the latest.
    Q_PROPERTY(bool testing READ isTesting NOTIFY changed)
    // Its terms can be dragged.
    Q_PROPERTY(bool handy READ isHandy NOTIFY changed)

public:
    BenchModel(const Round& round, int place) : m_round(round), m_place(place) {}

    [[nodiscard]] bool isChosen() const { return course().chosen.value == m_place; }
    [[nodiscard]] bool isTesting() const { return !course().exhibit.empty(); }
    [[nodiscard]] bool isHandy() const;
    StableList* rows() { return &m_rows; }

    // A Handle's id, for a term of the balance or for a character of the latest line.
    Q_INVOKABLE [[nodiscard]] int handleOf(int side, int term) const {
        return Handle{m_place, side, term}.id();
    }
    Q_INVOKABLE [[nodiscard]] int handleAt(int character) const;
    Q_INVOKABLE [[nodiscard]] static int sideOf(int handle) { return Handle::from(handle).side; }
    // What dragging it would do to both sides. Empty if it would only rewrite.
    Q_INVOKABLE [[nodiscard]] QString noteFor(int handle) const;
    Q_INVOKABLE void drag(int handle) { emit acted({.kind = Action::Kind::Drag, .id = handle}); }
    // A tap on a worm's line or, with 0, anywhere else on the bench.
    Q_INVOKABLE void touch(int number);

    void refresh();

signals:
    void changed();

    // For the game.
    void acted(numberyard::algebra::Action action);

private:
    [[nodiscard]] const Course& course() const { return m_round.state().course; }
    void add(const QString& text, const QString& kind, int number = 0);
    void addNote(const QString& note, const QString& kind);
    void addTrail();
    void addWhatIsInHand();
    void load();

    const Round& m_round;
    int m_place;
    StableList m_rows;
    StableList::Entries m_entries;
    QStringList m_lines;
    qreal m_depth = 0;
    qreal m_firstDepth = 0;
    // The latest line, in notation.
    std::string m_latest;
    // The last line of the proof, once it is solved.
    std::string m_proved;
    QString m_held;
    QString m_weight;
    QString m_done;
    int m_tilt = 0;
};

} // namespace numberyard::algebra
