#pragma once

#include "games/race/model/player.h"
#include "games/race/model/round.h"
#include "games/race/rules/typed_answer.h"
#include "kit/model/question_view.h"

#include <QQmlEngine>

namespace numberyard::race {

// One lane's question, pad and score.
class LaneModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(numberyard::kit::QuestionView question READ question NOTIFY asked)
    // What the pupil gave, or has typed so far.
    Q_PROPERTY(QString given READ given NOTIFY changed)
    // "numeral", "frame" or "beads", for this question.
    Q_PROPERTY(QString display READ display NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    Q_PROPERTY(int progress READ progress NOTIFY changed)
    // How this question is answered: with the tiles from 1, or a keypad that may have signs, or otherwise.
    Q_PROPERTY(Input input READ input NOTIFY asked)
    Q_PROPERTY(int tiles READ tiles NOTIFY asked)
    Q_PROPERTY(bool signs READ hasSigns NOTIFY asked)
    // The round's needs, for which the screen keeps room throughout: the keys of its largest pad, a line to
    // answer on, and a figure or words on its card.
    Q_PROPERTY(int mostKeys MEMBER m_mostKeys NOTIFY roundChanged)
    Q_PROPERTY(bool lined MEMBER m_lined NOTIFY roundChanged)
    Q_PROPERTY(bool pictured MEMBER m_pictured NOTIFY roundChanged)
    Q_PROPERTY(numberyard::race::Player player READ player NOTIFY roundChanged)
    Q_PROPERTY(bool timed READ timed NOTIFY roundChanged)
    Q_PROPERTY(double timeLeft READ timeLeft NOTIFY timeChanged)
    // 0 green, 1 orange, 2 red.
    Q_PROPERTY(int urgency READ urgency NOTIFY timeChanged)
    // The correction has moved on from the pupil's answer to the right one; and it has had its time.
    Q_PROPERTY(bool settled READ isSettled NOTIFY timeChanged)
    Q_PROPERTY(bool mayGoOn READ mayGoOn NOTIFY timeChanged)
    // Learn's picture is still to be built, so nothing that is typed is an answer.
    Q_PROPERTY(bool building MEMBER m_building NOTIFY buildingChanged)

public:
    // Learn explains a right answer too, and placement takes an answer without a word.
    enum class Phase : quint8 { Waiting, Asking, Right, Missed, Explained, Taken };
    Q_ENUM(Phase)
    // AnswerInput, for QML.
    enum class Input : quint8 { Tiles, Keypad, Choice, Line };
    Q_ENUM(Input)
    static_assert(static_cast<int>(Input::Line) == static_cast<int>(AnswerInput::Line));

    LaneModel(const CurrentRound& round, int index) : m_round(round), m_index(index) {}

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] kit::QuestionView question() const { return {fact()}; }
    [[nodiscard]] const Question& fact() const { return lane().question; }
    [[nodiscard]] QString given() const;
    [[nodiscard]] QString display() const;
    [[nodiscard]] int score() const { return lane().tally.points(); }
    [[nodiscard]] int streak() const { return lane().tally.streak; }
    [[nodiscard]] int progress() const { return lane().tally.right; }
    [[nodiscard]] Input input() const;
    [[nodiscard]] int tiles() const;
    [[nodiscard]] bool hasSigns() const;
    [[nodiscard]] const Player& player() const { return m_player; }
    [[nodiscard]] bool timed() const { return lane().questionClock; }
    [[nodiscard]] double timeLeft() const { return timed() ? lane().timeLeft() : 1; }
    [[nodiscard]] int urgency() const { return static_cast<int>(urgencyOf(timeLeft())); }
    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] bool mayGoOn() const { return lane().isWaitingToGoOn(); }

    // In placement, an empty one passes the question over.
    Q_INVOKABLE void give(const QString& answer);
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void typeDigit(int digit);
    // A minus, a decimal mark, a stroke or a space; or the sign that is one of the choices.
    Q_INVOKABLE bool typeText(const QString& text);
    Q_INVOKABLE bool confirmTyping();
    Q_INVOKABLE bool eraseTyping();

    void beginRound(const QList<Pupil>& classmates);
    void step();
    void notice(const Event& event);

signals:
    void buildingChanged();
    void roundChanged();
    void asked();
    void changed();
    void timeChanged();
    void answeredRight();
    void missed();
    void noted(const QString& text, bool mastered);
    // The last note would give the new question away.
    void noteWithdrawn();
    // For the race.
    void active();
    void acted(const numberyard::race::Action& action);

private:
    [[nodiscard]] bool takesTyping() const;
    [[nodiscard]] const Lane& lane() const;
    // Of the question, or before the first of the trip.
    [[nodiscard]] const Topic& topic() const;
    [[nodiscard]] bool judged() const { return phase() > Phase::Asking; }
    [[nodiscard]] int rightTile() const { return QString::fromStdString(fact().answer()).toInt(); }
    void giveTile(std::optional<int> tile);

    const CurrentRound& m_round;
    int m_index;
    bool m_building = false;
    // A mix that a child has chosen keeps one pad. On the journey, the pad follows the topic.
    bool m_onePad = true;
    int m_tiles = 0;
    bool m_signs = false;
    int m_mostKeys = 0;
    bool m_lined = false;
    bool m_pictured = false;
    Player m_player;
    TypedAnswer m_typedTile;
    std::string m_typed;
    Question m_noted;
};

} // namespace numberyard::race
