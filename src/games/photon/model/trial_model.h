#pragma once

#include "games/photon/model/forge_views.h"
#include "games/photon/model/outing.h"

namespace numberyard::photon {

// The panels round a level with a tray.
class TrialModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool endless READ isEndless NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    // A Rule's name.
    Q_PROPERTY(QString rule READ rule NOTIFY changed)
    Q_PROPERTY(bool plotted READ isPlotted NOTIFY changed)
    // The least coordinate of a level that is plotted.
    Q_PROPERTY(int least READ least NOTIFY changed)
    Q_PROPERTY(bool blind READ isBlind NOTIFY changed)
    Q_PROPERTY(bool canFire READ canFire NOTIFY changed)
    Q_PROPERTY(QList<numberyard::photon::TrayCard> tray READ tray NOTIFY changed)
    Q_PROPERTY(int held READ held NOTIFY changed)
    Q_PROPERTY(int par READ par NOTIFY changed)
    Q_PROPERTY(int placed READ placed NOTIFY changed)
    // What winning now would earn.
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(int runScore READ runScore NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    // -1 for any number.
    Q_PROPERTY(int hintsLeft READ hintsLeft NOTIFY changed)
    // Both are -1 for none. A miss is a point, or the crystal that Lux speaks of.
    Q_PROPERTY(int hintCell READ hintCell NOTIFY changed)
    // Where a hand shows that a piece can go, in the very first level; else -1.
    Q_PROPERTY(int pointedCell READ pointedCell NOTIFY changed)
    Q_PROPERTY(int missedCell READ missedCell NOTIFY changed)
    // The piece to put there, if it is empty, and an icon for what to do.
    Q_PROPERTY(numberyard::photon::PieceView hintPiece READ hintPiece NOTIFY changed)
    Q_PROPERTY(QString hintGlyph READ hintGlyph NOTIFY changed)
    Q_PROPERTY(bool hintsFire READ hintsFire NOTIFY changed)

public:
    TrialModel(const ForgeOuting& outing, const forge::Trial& trial) : m_outing(outing), m_trial(trial) {}

    [[nodiscard]] bool isEndless() const { return m_outing.mode == Mode::Endless; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QString code() const { return QString::fromStdString(state().puzzle.code); }
    [[nodiscard]] QString rule() const;
    [[nodiscard]] bool isPlotted() const { return layout().isPlotted(); }
    [[nodiscard]] int least() const { return layout().pointOf(0).across; }
    [[nodiscard]] bool isBlind() const { return layout().isBlind(); }
    [[nodiscard]] bool canFire() const { return placed() > 0 && !state().fired; }
    [[nodiscard]] QList<TrayCard> tray() const { return trayOf(layout(), m_trial.board()); }
    [[nodiscard]] int held() const { return state().held; }
    [[nodiscard]] int par() const { return state().puzzle.par(); }
    [[nodiscard]] int placed() const { return static_cast<int>(m_trial.board().size()); }
    [[nodiscard]] int stars() const { return m_trial.stars(); }
    [[nodiscard]] int runScore() const { return m_outing.run.score; }
    [[nodiscard]] bool isWon() const { return m_trial.isWon(); }
    [[nodiscard]] bool canUndo() const { return state().boards.canUndo(); }
    [[nodiscard]] bool canRedo() const { return state().boards.canRedo(); }
    [[nodiscard]] int hintsLeft() const { return state().hintsLeft; }
    [[nodiscard]] int hintCell() const { return state().hintCell; }
    [[nodiscard]] int pointedCell() const;
    [[nodiscard]] int missedCell() const;
    [[nodiscard]] PieceView hintPiece() const;
    [[nodiscard]] QString hintGlyph() const;
    [[nodiscard]] bool hintsFire() const { return m_trial.remark() == forge::Remark::Fire; }

    Q_INVOKABLE void hold(int stock) { emit moved({Kind::Hold, stock}); }
    // From the tray, in place of any other kind of piece that is there.
    Q_INVOKABLE void drop(int stock, int cell);
    Q_INVOKABLE void plot(int across, int up) { emit moved({Kind::Plot, layout().cellAt({across, up})}); }
    Q_INVOKABLE void fire() { emit moved({Kind::Fire}); }
    Q_INVOKABLE void undo() { emit moved({Kind::Undo}); }
    Q_INVOKABLE void redo() { emit moved({Kind::Redo}); }
    Q_INVOKABLE void clear() { emit moved({Kind::Clear}); }
    Q_INVOKABLE void hint() { emit moved({Kind::Hint}); }

signals:
    void changed();
    void hinted();
    // Backspace, which undoes unless a dialog is in the way.
    void erased();
    // Just before `won` becomes true.
    void winning();

    // For the game.
    void moved(numberyard::photon::forge::Move move);

private:
    using Kind = forge::Move::Kind;

    [[nodiscard]] const forge::Progress& state() const { return m_trial.state(); }
    [[nodiscard]] const forge::Layout& layout() const { return m_trial.layout(); }

    const ForgeOuting& m_outing;
    const forge::Trial& m_trial;
};

} // namespace numberyard::photon
