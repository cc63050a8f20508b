#pragma once

#include "gamekit/game_model.h"
#include "gamekit/preferences.h"
#include "room/room_model.h"
#include "shell/follower_model.h"
#include "shell/game_card.h"
#include "shell/idle_watch.h"
#include "shell/kiosk_model.h"
#include "shell/map_model.h"
#include "shell/next_model.h"
#include "shell/railway_model.h"
#include "shell/sign_in_model.h"
#include "shell/surveyor.h"

namespace numberyard {

// The home screen, and the one game that is open, or else the teacher's area.
class ShellModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The app makes it.")
    Q_PROPERTY(QList<numberyard::GameCard> cards READ cards NOTIFY cardsChanged)
    // Null at home.
    Q_PROPERTY(numberyard::GameModel* game READ game NOTIFY gameChanged)
    // That game, or one that is being made ready behind home.
    Q_PROPERTY(numberyard::GameModel* loadedGame READ loadedGame NOTIFY loadedGameChanged)
    Q_PROPERTY(QUrl gameView READ gameView NOTIFY loadedGameChanged)
    Q_PROPERTY(numberyard::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(numberyard::PinModel* pin READ pin CONSTANT)
    Q_PROPERTY(numberyard::KioskModel* kiosk READ kiosk CONSTANT)
    Q_PROPERTY(numberyard::SignInModel* signIn READ signIn CONSTANT)
    Q_PROPERTY(numberyard::PasswordModel* password READ password CONSTANT)
    Q_PROPERTY(numberyard::AssignmentsModel* assignments READ assignments CONSTANT)
    Q_PROPERTY(numberyard::NextModel* next READ next CONSTANT)
    Q_PROPERTY(numberyard::RailwayModel* railway READ railway CONSTANT)
    Q_PROPERTY(numberyard::MapModel* map READ map CONSTANT)
    Q_PROPERTY(numberyard::room::RoomModel* room READ room CONSTANT)
    Q_PROPERTY(numberyard::FollowerModel* follower READ follower CONSTANT)
    // False where there is no PIN on a device that is or was a pupil's, since any child could choose one
    // there and read the register.
    Q_PROPERTY(bool teacherOffered READ isTeacherOffered NOTIFY teacherOfferedChanged)
    // Null while it is locked.
    Q_PROPERTY(QObject* teacher READ teacher NOTIFY teacherChanged)
    // The teacher's area was opened with the cover PIN, so nothing in it may be changed.
    Q_PROPERTY(bool covering READ isCovering NOTIFY teacherChanged)
    // Work is in hand there, so it is not locked for being idle.
    Q_PROPERTY(bool teacherBusy MEMBER m_teacherBusy NOTIFY teacherBusyChanged)
    Q_PROPERTY(QStringList languages READ languages CONSTANT)
    // Trouble with the records, the policy or the voice, in words; it stays until the trouble ends.
    Q_PROPERTY(QString notice READ notice NOTIFY noticeChanged)
    Q_PROPERTY(bool noticeUnread READ noticeUnread NOTIFY noticeChanged)
    Q_PROPERTY(double effects READ effects NOTIFY effectsChanged)
    Q_PROPERTY(bool mouseInUse READ mouseInUse NOTIFY mouseInUseChanged)
    Q_PROPERTY(bool calm READ calm NOTIFY supportsChanged)
    Q_PROPERTY(bool largeText READ largeText NOTIFY supportsChanged)
    Q_PROPERTY(bool highContrast READ highContrast NOTIFY supportsChanged)
    Q_PROPERTY(bool leftHanded READ leftHanded NOTIFY supportsChanged)
    Q_PROPERTY(bool readAloud READ readAloud NOTIFY supportsChanged)
    Q_PROPERTY(bool oneSwitch READ oneSwitch NOTIFY supportsChanged)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)

public:
    using TeacherMaker = std::function<std::unique_ptr<QObject>(ShellModel&)>;

    // `context` is what every game's starts from.
    ShellModel(std::vector<GameDescriptor> games, TeacherMaker makeTeacher, Records& records,
               GameContext context, Preferences& preferences, const Policy& policy);
    ~ShellModel() override;

    [[nodiscard]] QList<GameCard> cards() const;
    [[nodiscard]] GameModel* game() const { return m_game; }
    [[nodiscard]] GameModel* loadedGame() const { return m_game ? m_game : m_prepared; }
    [[nodiscard]] QUrl gameView() const { return m_gameView; }
    [[nodiscard]] Preferences* preferences() const { return &m_preferences; }
    PinModel* pin() { return &m_pin; }
    KioskModel* kiosk() { return &m_kiosk; }
    SignInModel* signIn() { return &m_signIn; }
    PasswordModel* password() { return &m_password; }
    AssignmentsModel* assignments() { return &m_assignments; }
    NextModel* next() { return &m_next; }
    RailwayModel* railway() { return &m_railway; }
    MapModel* map() { return &m_map; }
    room::RoomModel* room() { return &m_room; }
    FollowerModel* follower() { return &m_follower; }
    [[nodiscard]] std::span<const GameDescriptor> games() const { return m_games; }
    // For whoever is signed in. The school's and the class's records may not be ready yet.
    GameContext contextOfPupil();
    // Once for each game that is made, so that a seed gives the same games however long the disk takes.
    GameContext withChance(GameContext context);
    [[nodiscard]] bool isTeacherOffered() const;
    Classroom& classroom() { return m_classroom; }
    [[nodiscard]] QObject* teacher() const { return m_teacher; }
    [[nodiscard]] bool isCovering() const { return m_covering; }
    // In a kiosk, and in play.
    [[nodiscard]] bool needsDisplay() const;
    [[nodiscard]] static QStringList languages();
    [[nodiscard]] QString notice() const;
    [[nodiscard]] bool noticeUnread() const;
    [[nodiscard]] double effects() const { return m_effects; }
    [[nodiscard]] bool mouseInUse() const { return m_mouseInUse; }
    [[nodiscard]] bool calm() const { return supports().calm; }
    [[nodiscard]] bool largeText() const { return supports().largeText; }
    [[nodiscard]] bool highContrast() const { return supports().highContrast; }
    [[nodiscard]] bool leftHanded() const { return supports().leftHanded; }
    [[nodiscard]] bool readAloud() const { return shownSupports().readAloud; }
    [[nodiscard]] bool oneSwitch() const { return shownSupports().oneSwitch; }
    [[nodiscard]] static QString qtVersion() { return QString::fromLatin1(qVersion()); }

    void setEffects(double effects);
    void setMouseInUse(bool inUse);
    void retranslate();
    // For a system that keeps the records on the app's behalf, and may not. Unless it is grave, only a
    // teacher is told. A grave one says all that there is to say of the records.
    void setStorageNotice(const QString& notice, bool grave);

    Q_INVOKABLE [[nodiscard]] static QString languageName(const QString& code);
    Q_INVOKABLE [[nodiscard]] QUrl viewOf(const QString& id) const;
    // The first screen: that game, or else the picker if the device has a class.
    void launch(const QString& game);
    // Makes a game while a finger is still on its card, for open() to show. Nothing of it is played or saved.
    Q_INVOKABLE void prepare(const QString& id);
    Q_INVOKABLE void unprepare();
    Q_INVOKABLE void open(const QString& id);
    Q_INVOKABLE void goHome();
    // To the picker, with the game saved.
    Q_INVOKABLE void handOver();
    Q_INVOKABLE void closePicker();
    // What an idle kiosk does: it locks all, and waits for the next pupil.
    void standBy();
    // For someone who has given the PIN, or the cover PIN.
    Q_INVOKABLE void openTeacher(bool asCover = false);
    // To the picker, if the device has a class.
    Q_INVOKABLE void closeTeacher();
    Q_INVOKABLE void back();
    Q_INVOKABLE void readNotice();
    Q_INVOKABLE void noteVoiceLacking();
    Q_INVOKABLE void play(const QString& sound);
    // Focus was lost, or the app is about to be suspended or closed.
    void interrupt();

signals:
    void cardsChanged();
    void gameChanged();
    void loadedGameChanged();
    void teacherChanged();
    void teacherBusyChanged();
    void teacherOfferedChanged();
    void stoodBy();
    void noticeChanged();
    void effectsChanged();
    void mouseInUseChanged();
    void supportsChanged();
    // What is under the pupil's finger has changed.
    void screenChanged();
    // The system's Back key was pressed at home, outside a kiosk.
    void backedOut();

private:
    [[nodiscard]] Supports supports() const;
    [[nodiscard]] Supports shownSupports() const;
    void begin(const Lesson& lesson);
    void open(const Lesson& lesson, const Assigned& assigned = {});
    GameModel* make(const GameDescriptor& descriptor, const GameContext& context);
    void closeIfAPlayerHasGone();
    void watchForIdleness();
    void connectRoom();
    [[nodiscard]] bool tellsOfStorage() const {
        return !m_storageNotice.isEmpty() && (m_storageGrave || m_teacher);
    }
    // For the pupil who is there now, after whatever they have just played.
    void refreshHome();
    void countRewards();
    [[nodiscard]] Livery livery() const;

    std::vector<GameDescriptor> m_games;
    TeacherMaker m_makeTeacher;
    Records& m_records;
    GameContext m_context;
    Preferences& m_preferences;
    Policy m_policy;
    PinModel m_pin;
    KioskModel m_kiosk;
    Classroom m_classroom{m_records};
    PasswordModel m_password{m_classroom.school(), m_context.ticker};
    SignInModel m_signIn{m_classroom, m_password};
    AssignmentsModel m_assignments{m_classroom.school(), *m_context.records.school, m_games};
    NextModel m_next{*m_context.records.school, m_classroom, m_assignments, m_games};
    RailwayModel m_railway;
    MapModel m_map{m_games};
    Surveyor m_surveyor{m_classroom.school(), m_context.records.school};
    room::RoomModel m_room{m_classroom, m_games, m_context, m_policy};
    FollowerModel m_follower{*this, m_context.ticker};
    IdleWatch m_kioskWatch{m_context.ticker, [this] { standBy(); }};
    IdleWatch m_teacherWatch{m_context.ticker, [this] { closeTeacher(); }};
    bool m_covering = false;
    bool m_teacherBusy = false;
    // It opens once the picker has been answered.
    Lesson m_awaited;
    // Go was pressed before anyone had signed in, so it is whatever is next for them.
    bool m_awaitedIsNext = false;
    // Nobody chose Guest, so a game must ask again who is playing.
    bool m_pickerDismissed = false;
    // Of the game that is open, or is waiting for them to be read.
    GameRecords m_gameRecords;
    QList<Pupil> m_classmates;
    // It rises whenever a game that is waiting is no longer wanted.
    int m_opening = 0;
    QObject* m_teacher = nullptr;
    GameModel* m_game = nullptr;
    GameModel* m_prepared = nullptr;
    QUrl m_gameView;
    QList<Trouble::Kind> m_troublesRead;
    bool m_policyRead = false;
    QString m_storageNotice;
    bool m_storageGrave = false;
    bool m_storageRead = false;
    // The language that has no voice, if a pupil has needed one.
    QString m_voiceless;
    bool m_voicelessRead = false;
    bool m_pupilIsIn = false;
    double m_effects = 1;
    bool m_mouseInUse = false;
};

} // namespace numberyard
