#pragma once

#include "gamekit/descriptor.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// What every game's model does alike: its stages, pausing, the ticker, saving and recording.
class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(Stage stage READ stage NOTIFY screenChanged)
    Q_PROPERTY(bool paused READ paused NOTIFY screenChanged)
    // How to play, over whatever stage the game is in.
    Q_PROPERTY(bool helping READ helping NOTIFY screenChanged)
    // A lesson was asked for, but a saved round is in its way. Giving the round up begins it.
    Q_PROPERTY(bool lessonWaiting READ isLessonWaiting NOTIFY screenChanged)
    // It is open for an assignment, so it plays that lesson alone and its set-up is never shown.
    Q_PROPERTY(bool assigned READ isAssigned CONSTANT)
    Q_PROPERTY(bool assignmentDone MEMBER m_assignmentDone NOTIFY assignmentDoneChanged)
    // As in Livery.
    Q_PROPERTY(QString driver READ driver NOTIFY liveryChanged)
    Q_PROPERTY(int outfit READ outfit NOTIFY liveryChanged)
    Q_PROPERTY(int carriages READ carriages NOTIFY liveryChanged)

public:
    enum class Stage : quint8 { SetUp, Playing, Results };
    Q_ENUM(Stage)

    // A game that nobody touches pauses, rather than recording misses against a child who has left.
    static constexpr Millis idleTime = 60000;
    static constexpr Millis saveInterval = 800;

    // Of free play. Each assignment's round is saved apart, so none takes another's place.
    static DocumentKey saveKey(const QString& game);

    // Opens the saved round, paused, if there is one, and the help the first time. With no saved round,
    // an assignment begins.
    void open();

    // After open(). It leaves a saved round alone.
    void offerLesson(const LessonChoices& lesson);

    // A teacher may change them from another device while the game is open. They hold from the next round.
    void setSupports(const Supports& supports, const QList<Pupil>& classmates);

    void setLivery(const Livery& livery);
    void setAssignmentDone(bool done);

    [[nodiscard]] QString driver() const { return m_context.livery.picture; }
    [[nodiscard]] int outfit() const { return m_context.livery.outfit; }
    [[nodiscard]] int carriages() const { return m_context.livery.carriages; }
    [[nodiscard]] const QString& id() const { return m_id; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool paused() const { return m_paused; }
    [[nodiscard]] bool isLessonWaiting() const { return !m_waitingLesson.isEmpty(); }
    [[nodiscard]] bool isAssigned() const { return !m_context.assigned.id.isEmpty(); }
    [[nodiscard]] bool helping() const { return m_helping; }

    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();
    Q_INVOKABLE void showHelp();
    Q_INVOKABLE void closeHelp();
    // Gives up the round in play, if there is one. In an assignment, its next round begins instead.
    Q_INVOKABLE void showSetUp();
    // Escape, and Android's Back: pauses, then goes up a screen. False if that would leave the game.
    bool back();

    // One of this game's own. A view calls it for a sound that must come with its picture.
    Q_INVOKABLE void sound(const QString& name, double volume = 1) const;
    // As each star of a results card lands.
    Q_INVOKABLE void playStar(int star) const;

    // The keyboard. The last three return whether the game had a use for the key.
    Q_INVOKABLE virtual void typeDigit(int digit) = 0;
    Q_INVOKABLE virtual bool typeText(const QString& /*unused*/) { return false; }
    Q_INVOKABLE virtual bool confirmTyping() { return false; }
    Q_INVOKABLE virtual bool eraseTyping() = 0;

signals:
    void screenChanged();
    void liveryChanged();
    void assignmentDoneChanged();
    // The pupil asks to leave for their railway.
    void railwayWanted();

protected:
    GameModel(QString id, const GameContext& context);

    // Sets the game up as the lesson says. No round is in play. In an assignment it must begin one.
    virtual void takeLesson(const LessonChoices& /*unused*/) {}
    // What becomes of a round in play when a lesson is wanted.
    enum class Meeting : std::uint8_t { PupilChooses, CarriesOn, GivesWay };
    [[nodiscard]] virtual Meeting meet(const LessonChoices& /*lesson*/) const {
        return Meeting::PupilChooses;
    }
    // For a game that does not read them afresh for each round.
    virtual void takeSupports() {}
    virtual void step() = 0;
    // While it is false there are no steps, no saves but the game's own, and no pause for being idle.
    [[nodiscard]] virtual bool isTimed() const { return true; }
    [[nodiscard]] virtual Millis idleLimit() const { return idleTime; }
    [[nodiscard]] virtual Document snapshot() const = 0;
    // False if the snapshot cannot be used.
    virtual bool restore(const Document& snapshot) = 0;
    // The round is over, whether finished or given up.
    virtual void roundEnded(bool finished) = 0;

    [[nodiscard]] bool running() const { return m_stage == Stage::Playing && !m_paused; }
    void beginRound(QJsonObject settings);
    void finishRound();
    // After anything that may have changed isTimed().
    void keepTime() const;
    void record(const Attempt& attempt);
    // The pupil is still there.
    void noteActivity() { m_sinceActivity = 0; }
    void save();
    void play(const QString& sound, double volume = 1) const;

    // The pupil's own.
    [[nodiscard]] SubjectRecords& records() const { return *m_context.records.own; }
    // Under this game's name.
    [[nodiscard]] DocumentKey keyFor(Shelf shelf, const QString& topic) const;
    // Assignments have a set-up of their own, which nothing that is chosen in free play reaches.
    [[nodiscard]] DocumentKey setUpKey() const;
    GameContext& context() { return m_context; }

private:
    [[nodiscard]] DocumentKey roundKey() const;
    // Empty in free play.
    [[nodiscard]] QString purpose() const;
    void tick();
    void endRound(bool finished);
    void announce();

    QString m_id;
    GameContext m_context;
    QString m_round;
    LessonChoices m_waitingLesson;
    Stage m_stage = Stage::SetUp;
    bool m_paused = false;
    bool m_helping = false;
    bool m_assignmentDone = false;
    Millis m_sinceSave = 0;
    Millis m_sinceActivity = 0;
};

} // namespace numberyard
