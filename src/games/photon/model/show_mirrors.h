#pragma once

#include "gamekit/show_me_seat.h"
#include "gamekit/worker.h"
#include "games/photon/model/bench_model.h"
#include "games/photon/rules/round.h"

// Show me, with one puzzle for everyone. The board then shows the different ways in which it was solved.
namespace numberyard::photon {

class MirrorBoard : public ShowMeBoard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    // Each is a BenchModel's sketch with spaces between the rows, and so is the text of each answer.
    Q_PROPERTY(QString puzzle READ puzzle NOTIFY posed)
    Q_PROPERTY(QString solution READ solution NOTIFY posed)
    Q_PROPERTY(int par READ par NOTIFY posed)

public:
    MirrorBoard(const GameContext& context, const LessonChoices& lesson);

    [[nodiscard]] QString puzzle() const { return sketchWith({}); }
    [[nodiscard]] QString solution() const { return sketchWith(m_puzzle.solution); }
    [[nodiscard]] int par() const { return m_puzzle.par(); }

signals:
    void posed();

protected:
    [[nodiscard]] QStringList levels() const override;
    void ask() override;
    [[nodiscard]] QJsonObject asked() const override;
    // Every solution is right. Those that are marked so are the ones at par.
    [[nodiscard]] std::optional<Showing> weigh(const std::string& given) const override;

private:
    [[nodiscard]] QString sketchWith(const Mirrors& mirrors) const;

    Puzzle m_puzzle;
    Level m_level;
    Worker<Puzzle> m_generator;
};

class MirrorSeat : public ShowMeSeat {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::photon::BenchModel* bench READ bench CONSTANT)
    Q_PROPERTY(bool won READ isWon NOTIFY moved)

public:
    explicit MirrorSeat(const GameContext& context);

    BenchModel* bench() { return &m_bench; }
    [[nodiscard]] const Round& round() const { return m_round; }
    [[nodiscard]] bool isWon() const { return m_round.isWon(); }

    Q_INVOKABLE void undo() { apply({Action::Kind::Undo}); }
    Q_INVOKABLE void clear() { apply({Action::Kind::Clear}); }

signals:
    void moved();

protected:
    bool take(const QJsonObject& part) override;

private:
    Events apply(Action action);

    Round m_round;
    BenchModel m_bench;
};

} // namespace numberyard::photon
