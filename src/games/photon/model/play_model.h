#pragma once

#include "games/photon/model/bench_model.h"
#include "games/photon/model/outing.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::photon {

// The panels round the board in play.
class PlayModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(ShownMode mode READ mode NOTIFY changed)
    // The campaign's level, or the wave.
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(int par READ par NOTIFY changed)
    Q_PROPERTY(int mirrors READ mirrors NOTIFY changed)
    // What winning now would earn.
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(int runScore READ runScore NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    // -1 for any number.
    Q_PROPERTY(int hintsLeft READ hintsLeft NOTIFY changed)
    // -1 for none.
    Q_PROPERTY(int hintCell READ hintCell NOTIFY changed)
    // The mirror to put there, if it is empty, and an icon for what to do.
    Q_PROPERTY(numberyard::photon::PieceView hintPiece READ hintPiece NOTIFY changed)
    Q_PROPERTY(QString hintGlyph READ hintGlyph NOTIFY changed)
    Q_PROPERTY(bool timed READ isTimed NOTIFY changed)
    Q_PROPERTY(int seconds READ seconds NOTIFY secondsChanged)

public:
    // The rules' Mode, for QML.
    enum class ShownMode : quint8 { Campaign, Endless, Shared };
    Q_ENUM(ShownMode)
    static_assert(static_cast<int>(ShownMode::Shared) == static_cast<int>(Mode::Shared));

    explicit PlayModel(const Outing& outing) : m_outing(outing) {}

    [[nodiscard]] ShownMode mode() const;
    [[nodiscard]] int number() const {
        return m_outing.mode == Mode::Endless ? m_outing.run.wave : state().puzzle.id;
    }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QString code() const { return QString::fromStdString(state().puzzle.code); }
    [[nodiscard]] int par() const { return state().puzzle.par(); }
    [[nodiscard]] int mirrors() const { return static_cast<int>(m_outing.round.mirrors().size()); }
    [[nodiscard]] int stars() const { return m_outing.round.score().stars; }
    [[nodiscard]] int runScore() const { return m_outing.run.score; }
    [[nodiscard]] bool isWon() const { return m_outing.round.isWon(); }
    [[nodiscard]] bool canUndo() const { return state().boards.canUndo(); }
    [[nodiscard]] bool canRedo() const { return state().boards.canRedo(); }
    [[nodiscard]] int hintsLeft() const { return state().hintsLeft; }
    [[nodiscard]] int hintCell() const { return state().hintCell; }
    [[nodiscard]] PieceView hintPiece() const;
    [[nodiscard]] QString hintGlyph() const;
    [[nodiscard]] bool isHintOnMirror() const {
        return tiltAt(m_outing.round.mirrors(), hintCell()).has_value();
    }
    [[nodiscard]] bool isTimed() const { return state().timed; }
    [[nodiscard]] int seconds() const { return state().time / 1000; }

    Q_INVOKABLE void undo() { emit acted({Action::Kind::Undo}); }
    Q_INVOKABLE void redo() { emit acted({Action::Kind::Redo}); }
    Q_INVOKABLE void clear() { emit acted({Action::Kind::Clear}); }
    Q_INVOKABLE void hint() { emit acted({Action::Kind::Hint}); }

signals:
    void changed();
    void secondsChanged();
    void hinted();
    // Backspace, which undoes unless a dialog is in the way.
    void erased();
    // Just before `won` becomes true.
    void winning();

    // For the game.
    void acted(numberyard::photon::Action action);

private:
    [[nodiscard]] const State& state() const { return m_outing.round.state(); }

    const Outing& m_outing;
};

} // namespace numberyard::photon
