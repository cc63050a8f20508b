#pragma once

#include "core/names.h"
#include "gamekit/stable_list.h"
#include "games/algebra/model/saved.h"
#include "games/algebra/rules/chapters.h"
#include "games/algebra/rules/round.h"

namespace numberyard::algebra {

struct WorkRow {
    Q_GADGET
    QML_VALUE_TYPE(workRow)
    Q_PROPERTY(int number MEMBER number CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    // A letter for each character: u uncovered, h hidden, s stolen, m marked by a worm, d being dragged.
    Q_PROPERTY(QString marks MEMBER marks CONSTANT)

public:
    int number = 0;
    QString text;
    QString marks;

    bool operator==(const WorkRow&) const = default;
};

// The equation, the lock and the working, as panels A and B show them.
class WorkModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(numberyard::algebra::WorkRow equation READ equation NOTIFY changed)
    // Whose lock it is. A teacher's set has that of the last level, and the chapters have each in turn.
    Q_PROPERTY(QString level READ level NOTIFY changed)
    Q_PROPERTY(bool inChapter READ isInChapter NOTIFY changed)
    Q_PROPERTY(QString letter READ letter NOTIFY changed)
    Q_PROPERTY(bool choosing READ isChoosing NOTIFY changed)
    Q_PROPERTY(bool writing READ isWriting NOTIFY changed)
    Q_PROPERTY(ShownPhase phase READ phase NOTIFY changed)
    Q_PROPERTY(numberyard::StableList* rows READ rows CONSTANT)
    // All that are likely to be written, so that the type keeps its size.
    Q_PROPERTY(QStringList lines READ lines NOTIFY changed)
    // The active row or, at the end, the last. The equation is row 0.
    Q_PROPERTY(int row READ row NOTIFY changed)
    Q_PROPERTY(int segments READ segments NOTIFY changed)
    Q_PROPERTY(int opened READ opened NOTIFY changed)
    Q_PROPERTY(bool unlocked READ isUnlocked NOTIFY changed)
    // From 1 to 6.
    Q_PROPERTY(int lockStage READ lockStage NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)
    Q_PROPERTY(bool blanks READ showsBlanks NOTIFY changed)
    // Both are empty while Write it leaves the move to the pupil.
    Q_PROPERTY(QString move READ move NOTIFY changed)
    Q_PROPERTY(QString weight READ weight NOTIFY changed)
    // What the balance holds, in notation, and the move that made it.
    Q_PROPERTY(QString held READ held NOTIFY changed)
    Q_PROPERTY(QString done READ done NOTIFY changed)
    // The number that is cut on the key.
    Q_PROPERTY(QString bit READ bit NOTIFY changed)
    // As in ChapterRecord. A slip, or Help, brings the things back.
    Q_PROPERTY(int fade READ fade NOTIFY changed)
    // Which celebration there will be, from 0 to 2, and how long its quasar lasts.
    Q_PROPERTY(int flourish READ flourish NOTIFY changed)
    Q_PROPERTY(int quasarTime READ quasarTime NOTIFY changed)
    // -1 when the left pan is down, and 1 when the right is.
    Q_PROPERTY(int tilt READ tilt NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(bool offersHelp READ offersHelp NOTIFY changed)
    Q_PROPERTY(bool raided READ isRaided NOTIFY changed)

public:
    // The rules' Phase, for QML.
    enum class ShownPhase : quint8 { Solving, Opening, Quasar, Ended };
    Q_ENUM(ShownPhase)
    static_assert(static_cast<int>(ShownPhase::Ended) == static_cast<int>(Phase::Ended));

    WorkModel(const Round& round, const Outing& outing) : m_round(round), m_outing(outing) {}

    [[nodiscard]] WorkRow equation() const;
    [[nodiscard]] QString level() const;
    [[nodiscard]] bool isInChapter() const { return fromName<Chapter>(m_outing.deck).has_value(); }
    [[nodiscard]] QString letter() const;
    [[nodiscard]] bool isChoosing() const { return m_round.isChoosing(); }
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] QString held() const;
    [[nodiscard]] QString done() const;
    [[nodiscard]] QString bit() const;
    [[nodiscard]] int fade() const;
    [[nodiscard]] int flourish() const { return std::max(0, m_outing.solved - 1) % 3; }
    [[nodiscard]] int quasarTime() const {
        return m_round.state().brief ? Round::briefQuasarTime : Round::quasarTime;
    }
    [[nodiscard]] bool isWriting() const { return m_round.state().mode == Mode::Write; }
    [[nodiscard]] ShownPhase phase() const;
    StableList* rows() { return &m_rows; }
    [[nodiscard]] int row() const { return m_round.row() - (m_round.isSolved() ? 1 : 0); }
    [[nodiscard]] int segments() const { return m_round.segments(); }
    [[nodiscard]] int opened() const { return m_round.state().opened; }
    [[nodiscard]] bool isUnlocked() const { return m_round.isUnlocked(); }
    [[nodiscard]] int lockStage() const { return 1 + (5 * opened() / std::max(1, segments())); }
    [[nodiscard]] int percent() const { return m_round.percent(); }
    [[nodiscard]] bool showsBlanks() const { return m_round.state().prompted; }
    [[nodiscard]] QString move() const;
    [[nodiscard]] QString weight() const;
    [[nodiscard]] int tilt() const;
    [[nodiscard]] QString advice() const;
    [[nodiscard]] bool offersHelp() const { return m_round.offersHelp(); }
    [[nodiscard]] bool isRaided() const { return m_round.state().worms.raider() != nullptr; }

    Q_INVOKABLE void help() { emit acted({Action::Kind::Help}); }
    Q_INVOKABLE void erase() { emit acted({Action::Kind::Erase}); }
    Q_INVOKABLE void check() { emit acted({Action::Kind::Check}); }
    Q_INVOKABLE void skip() { emit acted({Action::Kind::Skip}); }
    // For those who cannot reach the worm.
    Q_INVOKABLE void stopRaider();

    void refresh();
    // Refreshes only if a step has changed something that shows.
    void follow();

signals:
    void changed();
    // A new problem is about to be shown.
    void wiped();
    void given(int row, int index);
    void lineDone(int row);

    // For the game.
    void acted(numberyard::algebra::Action action);

private:
    [[nodiscard]] bool namesMove() const;
    [[nodiscard]] WorkRow shownRow(int number, std::u32string_view line) const;
    [[nodiscard]] WorkRow activeRow() const;

    const Round& m_round;
    const Outing& m_outing;
    StableList m_rows;
    std::tuple<WorkRow, Remark, Phase, bool> m_shown;
};

} // namespace numberyard::algebra
