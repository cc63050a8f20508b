#pragma once

#include "gamekit/card.h"
#include "gamekit/game_records.h"
#include "school/classroom.h"
#include "shell/password_model.h"

namespace numberyard {

// Who is playing, and the picker in which a pupil finds their picture.
class SignInModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(bool guest READ isGuest NOTIFY pupilChanged)
    Q_PROPERTY(QString name READ name NOTIFY pupilChanged)
    Q_PROPERTY(QString picture READ picture NOTIFY pupilChanged)
    Q_PROPERTY(bool picking READ isPicking NOTIFY pickingChanged)
    // The opposite, but false for as long as the pupil is changing, so that home is not laid out for a guest.
    Q_PROPERTY(bool settled READ isSettled NOTIFY settledChanged)
    // The pupils are still on their way from the disk, just after the launch.
    Q_PROPERTY(bool reading READ isReading NOTIFY pickerChanged)
    Q_PROPERTY(QString className READ className NOTIFY pickerChanged)
    Q_PROPERTY(QList<numberyard::Card> pupils READ pupils NOTIFY pickerChanged)
    Q_PROPERTY(QList<numberyard::Card> classes READ classes NOTIFY pickerChanged)

public:
    SignInModel(Classroom& classroom, PasswordModel& password);

    // A guest's id is `guestPupil`.
    [[nodiscard]] const Pupil& pupil() const { return m_pupil; }
    // A pupil's are ready. The guests' may not be, just after the launch.
    [[nodiscard]] const SharedRecords& records() const { return m_records; }
    [[nodiscard]] bool isGuest() const { return m_pupil.id == guestPupil; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString picture() const;
    [[nodiscard]] bool isPicking() const { return m_picking; }
    [[nodiscard]] bool isSettled() const { return !m_picking; }
    [[nodiscard]] bool isReading() const { return !m_classroom.school().records().hasReadRegister(); }
    // In these two, those who have left the school are no class.
    [[nodiscard]] bool hasClasses() const { return !m_classroom.school().taughtClasses().isEmpty(); }
    [[nodiscard]] QList<Pupil> classmates() const;
    // These three are empty while the picker is closed.
    [[nodiscard]] QString className() const;
    [[nodiscard]] QList<Card> pupils() const;
    [[nodiscard]] QList<Card> classes() const;

    // Signs the pupil out, so that nobody plays on under their name, and opens the picker.
    void pick();
    // For a homework card: that pupil is signed in with no password, and stays so.
    void keepTo(const QString& id);
    Q_INVOKABLE void chooseClass(const QString& id);
    // Anyone who is not a pupil is a guest. A pupil is signed in once they have given their picture password,
    // if they have one, and their records have been read.
    Q_INVOKABLE void signIn(const QString& id = {});

signals:
    void pupilChanged();
    void pickingChanged();
    void settledChanged();
    void pickerChanged();
    void signedIn();
    // Theirs have been read again, after a change that was made elsewhere.
    void recordsChanged();
    // The pupil has been erased elsewhere, and is about to be signed out.
    void pupilGone();
    // They are being kept to, and someone has asked for the picker.
    void anotherWanted();

private:
    // It has an empty id unless they are in a class.
    [[nodiscard]] Pupil enrolled(const QString& id) const;
    void admit(const QString& id);
    void become(const Pupil& pupil, SharedRecords records);
    void followSchool();
    void showClass();
    void readAhead();

    Classroom& m_classroom;
    PasswordModel& m_password;
    Pupil m_pupil = theGuest();
    // Held for good, so that signing out never has to wait.
    SharedRecords m_guests;
    SharedRecords m_records;
    // Of the pupil who was last tapped, until they are ready.
    SharedRecords m_awaited;
    QList<Pupil> m_unread;
    SharedRecords m_ahead;
    QMetaObject::Connection m_following;
    QString m_keptTo;
    bool m_picking = false;
};

} // namespace numberyard
