#pragma once

#include "gamekit/stable_list.h"
#include "games/photon/rules/light.h"

#include <functional>

namespace numberyard::photon {

struct PieceView {
    Q_GADGET
    QML_VALUE_TYPE(pieceView)
    Q_PROPERTY(int cell MEMBER cell CONSTANT)
    // A Kind's name, or "mirror" for one of the pupil's.
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString colour MEMBER colour CONSTANT)
    // In degrees clockwise, from firing right or lying level.
    Q_PROPERTY(int angle MEMBER angle CONSTANT)
    Q_PROPERTY(bool lit MEMBER lit CONSTANT)
    // Drawings in photon/pieces, over the beams and under them.
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    Q_PROPERTY(QString base MEMBER base CONSTANT)
    // Written on it. A "/" makes a fraction.
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(bool mirrored MEMBER mirrored CONSTANT)
    // The pupil has put it there.
    Q_PROPERTY(bool own MEMBER own CONSTANT)

public:
    int cell = 0;
    QString kind;
    QString colour;
    int angle = 0;
    bool lit = false;
    QString picture = {};
    QString base = {};
    QString label = {};
    bool mirrored = false;
    bool own = false;

    bool operator==(const PieceView&) const = default;
};

struct BeamView {
    Q_GADGET
    QML_VALUE_TYPE(beamView)
    Q_PROPERTY(int cell MEMBER cell CONSTANT)
    // Its way, as one step.
    Q_PROPERTY(int across MEMBER across CONSTANT)
    Q_PROPERTY(int down MEMBER down CONSTANT)
    Q_PROPERTY(int halfCells MEMBER halfCells CONSTANT)
    Q_PROPERTY(QString colour MEMBER colour CONSTANT)
    // Light of another colour runs along some of it.
    Q_PROPERTY(bool shared MEMBER shared CONSTANT)
    // Its strength, where that is new.
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    // A piece stands in the next cell, so the label has to go beside the beam.
    Q_PROPERTY(bool crowded MEMBER crowded CONSTANT)
    // The degrees clockwise through which a turner has just turned it.
    Q_PROPERTY(int turn MEMBER turn CONSTANT)

public:
    int cell = 0;
    int across = 0;
    int down = 0;
    int halfCells = 0;
    QString colour;
    bool shared = false;
    QString label = {};
    bool crowded = false;
    int turn = 0;

    bool operator==(const BeamView&) const = default;
};

// All that a board shows.
struct Tableau {
    int size = 8;
    // By cell, and by any key that stays the same while the beam does.
    QMap<int, PieceView> pieces = {};
    QMap<int, BeamView> beams = {};
    QList<int> targets = {};
    std::function<QString(int cell)> describe = {};
};

PieceView viewOf(const Mirror& mirror);
// One kind of block to a board keeps it quiet.
QString blockFor(int size);

// A board as it is drawn, in play, in the Workshop and in the demonstration.
class BenchModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int size READ size NOTIFY changed)
    Q_PROPERTY(numberyard::StableList* pieces READ pieces CONSTANT)
    Q_PROPERTY(numberyard::StableList* beams READ beams CONSTANT)
    Q_PROPERTY(QList<int> targets READ targets NOTIFY changed)
    // Rows to show without a game, in which / and \ are the pupil's mirrors.
    Q_PROPERTY(QStringList sketch READ sketch WRITE setSketch NOTIFY changed)
    // The same for a level with a tray, as a world's file has it, and with its answer after a "|".
    Q_PROPERTY(QString layout READ layout WRITE setLayout NOTIFY changed)

public:
    // Its owner's answers to the fingers. `move` returns whether the piece went.
    struct Handlers {
        std::function<void(int cell)> tap;
        std::function<bool(int from, int to)> move;
        std::function<void()> drop;
    };

    explicit BenchModel(QObject* parent = nullptr) : QObject(parent) {}
    explicit BenchModel(Handlers handlers) : m_handlers(std::move(handlers)) {}

    [[nodiscard]] int size() const { return m_shown.size; }
    StableList* pieces() { return &m_pieces; }
    StableList* beams() { return &m_beams; }
    [[nodiscard]] QList<int> targets() const { return m_shown.targets; }
    [[nodiscard]] QString layout() const { return m_layout; }
    [[nodiscard]] QStringList sketch() const { return m_sketch; }

    void show(const Level& level, const Mirrors& mirrors);
    void show(Tableau tableau);
    // So that nothing of one level is seen to turn into the next.
    void wipe();
    void setSketch(const QStringList& rows);
    void setLayout(const QString& text);

    // For a screen reader.
    Q_INVOKABLE [[nodiscard]] QString describe(int cell) const;

    // As GridArea's signals.
    Q_INVOKABLE void tap(int cell) const { m_handlers.tap(cell); }
    Q_INVOKABLE void drag(int contact, int origin, int cell);
    Q_INVOKABLE void drop(int contact);
    Q_INVOKABLE void cancel(int contact);

signals:
    void changed();
    // A tap could not be used.
    void refused(int cell);

private:
    struct Hold {
        int origin = 0;
        int cell = 0;
    };

    void showPieces(QMap<int, PieceView> pieces);

    Handlers m_handlers;
    Tableau m_shown;
    QStringList m_sketch;
    QString m_layout;
    StableList m_pieces;
    StableList m_beams;
    // Each shown piece's kind and row key, by cell.
    QMap<int, std::pair<QString, int>> m_keys;
    int m_nextKey = 0;
    QHash<int, Hold> m_holds;
};

} // namespace numberyard::photon
