#pragma once

#include "gamekit/worker.h"
#include "games/photon/model/bench_model.h"
#include "games/photon/rules/history.h"
#include "games/photon/rules/puzzle.h"
#include "games/photon/rules/solver.h"
#include "records/kept.h"

namespace numberyard::photon {

struct Draft {
    static constexpr int formatVersion = 1;

    History<Rows> layouts{{Level().rows()}};

    static void fields(auto& self, auto&& field) { field("layouts", self.layouts); }
};

// Laying out a level. Every edit is stored at once, can be undone, and is put to the solver.
class WorkshopModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(numberyard::photon::BenchModel* bench READ bench CONSTANT)
    // A Kind's name; "empty" is the eraser.
    Q_PROPERTY(QString tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(QString colour READ colour NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool checking READ isChecking NOTIFY changed)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)

public:
    WorkshopModel(Kept<Draft> draft, Executor& executor);

    BenchModel* bench() { return &m_bench; }
    [[nodiscard]] QString tool() const { return snapshot::textOf(m_tool); }
    [[nodiscard]] QString colour() const { return snapshot::textOf(m_colour); }
    [[nodiscard]] bool canUndo() const { return m_draft->layouts.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_draft->layouts.canRedo(); }
    [[nodiscard]] bool isChecking() const { return m_solver.isBusy(); }
    [[nodiscard]] bool isPlayable() const { return !m_solution.empty(); }
    [[nodiscard]] QString verdict() const { return m_verdict; }
    [[nodiscard]] QString code() const;
    [[nodiscard]] bool holds(const Rows& rows) const { return m_draft->layouts.now() == rows; }
    [[nodiscard]] Puzzle puzzle() const { return {0, m_level.rows(), m_solution, code().toStdString()}; }

    void setTool(const QString& name);
    // Shows the draft and checks it. Until then it costs nothing.
    Q_INVOKABLE void open();
    Q_INVOKABLE void nextColour();
    Q_INVOKABLE void nextSize();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void clear() { change(Level(m_level.size())); }
    void change(const Level& level);

signals:
    void changed();
    // For the game, which has the sounds.
    void sounded(const QString& sound);

private:
    void tap(int cell);
    bool move(int from, int to);
    void keep(const Draft& draft);

    Kept<Draft> m_draft;
    // The draft, with a piece that is being dragged where it is now.
    Level m_level;
    // So that going round the sizes brings back what a small board had no room for.
    std::optional<Level> m_beforeResizing;
    Kind m_tool = Kind::Source;
    Colour m_colour = Colour::White;
    Mirrors m_solution;
    QString m_verdict;
    BenchModel m_bench;
    Worker<Solution> m_solver;
};

} // namespace numberyard::photon
