#pragma once

#include "gamekit/card.h"
#include "gamekit/stable_list.h"
#include "room/director.h"

namespace numberyard::room {

// One pupil, as the live view may show them just now.
struct Tile {
    Q_GADGET
    QML_VALUE_TYPE(liveTile)
    Q_PROPERTY(QString pupil MEMBER pupil CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    // What they are on, or the sign in words.
    Q_PROPERTY(QString doing MEMBER doing CONSTANT)
    // A LiveModel.Sign.
    Q_PROPERTY(int sign MEMBER sign CONSTANT)
    Q_PROPERTY(int answers MEMBER answers CONSTANT)
    // Whether each recent answer was right, oldest first. It is empty unless names are being told.
    Q_PROPERTY(QList<bool> marks MEMBER marks CONSTANT)

public:
    QString pupil;
    QString name;
    QString picture;
    QString doing = {};
    int sign = 0;
    int answers = 0;
    QList<bool> marks = {};

    bool operator==(const Tile&) const = default;
};

// The live view, and the class game that it may have on.
class LiveModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The room makes it.")
    Q_PROPERTY(numberyard::StableList* tiles READ tiles CONSTANT)
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed)
    Q_PROPERTY(QString className READ className NOTIFY changed)
    // How many are here, and how many could use help. It names nobody.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    // Mistakes are tied to names. Where the class can see the screen, that takes the PIN.
    Q_PROPERTY(bool telling READ isTelling WRITE setTelling NOTIFY changed)
    Q_PROPERTY(bool holding READ isHolding WRITE setHolding NOTIFY changed)
    // The game of the class's lesson; empty if none is set.
    Q_PROPERTY(QString lesson READ lesson NOTIFY changed)
    // The pupil whose last answers are open, and those answers, newest first.
    Q_PROPERTY(QString watched READ watchedName NOTIFY answersChanged)
    Q_PROPERTY(QList<numberyard::Card> answers READ answers NOTIFY answersChanged)
    Q_PROPERTY(QList<numberyard::Card> classGames READ classGames NOTIFY changed)
    // Null while the tiles are showing.
    Q_PROPERTY(numberyard::BoardGame* game READ game NOTIFY gameChanged)
    Q_PROPERTY(QUrl gameView MEMBER m_gameView NOTIFY gameChanged)

public:
    // The rules' Sign, for QML.
    enum class ShownSign : quint8 { Away, Working, Finished, Idle, Stuck, Guessing };
    Q_ENUM(ShownSign)
    static_assert(static_cast<int>(ShownSign::Guessing) == static_cast<int>(Sign::Guessing));

    LiveModel(Director& director, Classroom& classroom, std::span<const GameDescriptor> games,
              GameContext& context, bool telling);
    ~LiveModel() override;

    StableList* tiles() { return &m_tiles; }
    [[nodiscard]] QString className() const { return m_classroom.current().name; }
    [[nodiscard]] bool isTelling() const { return m_telling; }
    [[nodiscard]] bool isHolding() const { return m_director && m_director->isHolding(); }
    [[nodiscard]] QString lesson() const;
    [[nodiscard]] QString watchedName() const;
    [[nodiscard]] QList<Card> answers() const;
    [[nodiscard]] QList<Card> classGames() const;
    [[nodiscard]] BoardGame* game() const { return m_game; }

    void setTelling(bool telling);
    void setHolding(bool holding);
    // With no pupil, it closes the answers.
    Q_INVOKABLE void watch(const QString& pupil = {});
    // With no pupils, to everyone.
    Q_INVOKABLE void sendLesson(const QStringList& pupils);
    // On the class's lesson, if that is of the same game.
    Q_INVOKABLE void startGame(const QString& id);
    void startGameOn(const QString& id, const LessonChoices& choices);
    Q_INVOKABLE void endGame();

signals:
    void changed();
    void answersChanged();
    void gameChanged();

private:
    void followClass();
    void show(const QString& pupil);
    void sumUp();
    [[nodiscard]] Tile tileOf(const Pupil& pupil) const;
    [[nodiscard]] QString doingOf(const Report& report) const;

    // The room may close a moment before the view does.
    QPointer<Director> m_director;
    Classroom& m_classroom;
    std::span<const GameDescriptor> m_games;
    GameContext& m_context;
    bool m_telling;
    QString m_classId;
    QList<Pupil> m_pupils;
    StableList::Entries m_entries;
    StableList m_tiles;
    bool m_sumDue = false;
    int m_count = 0;
    QString m_summary;
    QString m_watched;
    // Of the game that is waiting for them to be read.
    GameRecords m_awaited;
    BoardGame* m_game = nullptr;
    QUrl m_gameView;
};

} // namespace numberyard::room
