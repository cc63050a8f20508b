#pragma once

#include "games/race/model/player.h"
#include "games/race/model/question_view.h"
#include "games/race/model/round.h"
#include "games/race/rules/typed_answer.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::race {

// One lane's question, pad and score.
class LaneModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(numberyard::race::QuestionView question READ question NOTIFY changed)
    // -1 until the question has been judged.
    Q_PROPERTY(int answer READ answer NOTIFY changed)
    // What the pupil gave, or has typed so far; -1 for nothing.
    Q_PROPERTY(int given READ given NOTIFY changed)
    // "numeral", "frame" or "beads", for this question.
    Q_PROPERTY(QString display READ display NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    Q_PROPERTY(int progress READ progress NOTIFY changed)
    // The tiles. There are none when answers are typed on a keypad.
    Q_PROPERTY(QList<int> pad READ pad NOTIFY roundChanged)
    Q_PROPERTY(bool keypad READ keypad NOTIFY roundChanged)
    Q_PROPERTY(numberyard::race::Player player READ player NOTIFY roundChanged)
    Q_PROPERTY(bool timed READ timed NOTIFY roundChanged)
    Q_PROPERTY(double timeLeft READ timeLeft NOTIFY timeChanged)
    // 0 green, 1 orange, 2 red.
    Q_PROPERTY(int urgency READ urgency NOTIFY timeChanged)
    // How far the correction has got, from 0 to 1; a guess's longer one then rests at 1.
    Q_PROPERTY(double correction READ correction NOTIFY timeChanged)

public:
    enum class Phase : quint8 { Waiting, Asking, Right, Missed };
    Q_ENUM(Phase)
    // Question::Picture::Kind, for QML.
    enum class Picture : quint8 { NoPicture, Frames, Line, Hops, Double, Half, Array };
    Q_ENUM(Picture)
    static_assert(static_cast<int>(Picture::Array) == static_cast<int>(Question::Picture::Kind::Array));

    LaneModel(const CurrentRound& round, int index) : m_round(round), m_index(index) {}

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] QuestionView question() const { return QuestionView::of(fact()); }
    [[nodiscard]] const Question& fact() const { return lane().question; }
    [[nodiscard]] int answer() const { return judged() ? lane().question.wholeAnswer() : -1; }
    [[nodiscard]] int given() const;
    [[nodiscard]] QString display() const;
    [[nodiscard]] int score() const { return lane().tally.points(); }
    [[nodiscard]] int streak() const { return lane().tally.streak; }
    [[nodiscard]] int progress() const { return lane().tally.right; }
    [[nodiscard]] QList<int> pad() const { return m_pad; }
    [[nodiscard]] bool keypad() const { return m_keypad; }
    [[nodiscard]] const Player& player() const { return m_player; }
    [[nodiscard]] bool timed() const { return lane().questionClock; }
    [[nodiscard]] double timeLeft() const { return timed() ? lane().timeLeft() : 1; }
    [[nodiscard]] int urgency() const { return static_cast<int>(urgencyOf(timeLeft())); }
    [[nodiscard]] double correction() const;

    Q_INVOKABLE void give(int answer);
    Q_INVOKABLE void typeDigit(int digit);
    Q_INVOKABLE bool confirmTyping();
    Q_INVOKABLE bool eraseTyping();

    void beginRound(const QList<Pupil>& classmates);
    void step();
    void notice(const Event& event);

signals:
    void roundChanged();
    void changed();
    void timeChanged();
    void answeredRight();
    void missed();
    void noted(const QString& text, bool mastered);
    // The last note would give the new question away.
    void noteWithdrawn();

    // For the race.
    void active();
    void gave(int lane, int answer);

private:
    [[nodiscard]] const Lane& lane() const;
    [[nodiscard]] bool judged() const { return phase() == Phase::Right || phase() == Phase::Missed; }
    void giveTyped(std::optional<int> answer);

    const CurrentRound& m_round;
    int m_index;
    QList<int> m_pad;
    bool m_keypad = false;
    Player m_player;
    TypedAnswer m_typed;
    Question m_noted;
};

} // namespace numberyard::race
