#pragma once

#include "gamekit/worker.h"
#include "games/photon/model/forge_views.h"
#include "games/photon/rules/forge/fewest.h"
#include "games/photon/rules/forge/worlds.h"
#include "games/photon/rules/history.h"
#include "records/kept.h"

namespace numberyard::photon {

struct Sketches {
    static constexpr int formatVersion = 1;

    History<std::string> layouts{{forge::Layout().text()}};

    static void fields(auto& self, auto&& field) { field("layouts", self.layouts); }
};

// Laying out a level with a tray. Every edit is stored at once, can be undone, and is put to the solver.
class SketchModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(numberyard::photon::BenchModel* bench READ bench CONSTANT)
    Q_PROPERTY(Tool tool MEMBER m_tool NOTIFY changed)
    // One of each kind, as it was last set, and the one that a tap puts down.
    Q_PROPERTY(QList<numberyard::photon::TrayCard> palette READ palette NOTIFY changed)
    Q_PROPERTY(int brush READ brush WRITE setBrush NOTIFY changed)
    Q_PROPERTY(bool hasNumbers READ hasNumbers NOTIFY changed)
    Q_PROPERTY(bool hasColours READ hasColours NOTIFY changed)
    Q_PROPERTY(QList<numberyard::photon::TrayCard> tray READ tray NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool checking READ isChecking NOTIFY changed)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)

public:
    enum class Tool : quint8 { Brush, Eraser, ToTray };
    Q_ENUM(Tool)

    SketchModel(Kept<Sketches> sketches, Executor& executor);

    BenchModel* bench() { return &m_bench; }
    [[nodiscard]] QList<TrayCard> palette() const;
    [[nodiscard]] int brush() const { return m_brush; }
    [[nodiscard]] bool hasNumbers() const { return m_palette.at(m_brush).hasNumber(); }
    [[nodiscard]] bool hasColours() const { return m_palette.at(m_brush).hasHue(); }
    [[nodiscard]] QList<TrayCard> tray() const { return trayOf(m_layout, {}); }
    [[nodiscard]] bool canUndo() const { return m_sketches->layouts.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_sketches->layouts.canRedo(); }
    [[nodiscard]] bool isChecking() const { return m_solver.isBusy(); }
    [[nodiscard]] bool isPlayable() const { return !m_answer.empty(); }
    [[nodiscard]] QString code() const { return QString::fromStdString(puzzle().code); }
    [[nodiscard]] bool holds(const std::string& layout) const { return m_sketches->layouts.now() == layout; }
    [[nodiscard]] forge::Puzzle puzzle() const;

    void setBrush(int brush);
    // Shows the layout and checks it. Until then it costs nothing.
    Q_INVOKABLE void open();
    Q_INVOKABLE void stepNumber(int by);
    Q_INVOKABLE void nextColour();
    Q_INVOKABLE void nextSize();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void clear();
    // Its rule is dropped if the Workshop could not have given it.
    void take(const std::string& layout);

signals:
    void changed();
    // For the game, which has the sounds.
    void sounded(const QString& sound);

private:
    void tap(int cell);
    bool move(int from, int to);
    void draw() { m_bench.show(tableauOf(m_layout, {}, shineOn(m_layout, {}))); }
    void change(const forge::Layout& layout);
    void keep(const Sketches& sketches);

    Kept<Sketches> m_sketches;
    // With a piece that is being dragged where it is now.
    forge::Layout m_layout;
    // So that going round the sizes brings back what a small board had no room for.
    std::optional<forge::Layout> m_beforeResizing;
    QList<forge::Part> m_palette;
    Tool m_tool = Tool::Brush;
    int m_brush = 0;
    forge::Board m_answer;
    QString m_verdict;
    BenchModel m_bench;
    Worker<forge::Answer> m_solver;
};

} // namespace numberyard::photon
