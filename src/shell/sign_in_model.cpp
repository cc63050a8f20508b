#include "shell/sign_in_model.h"

#include "gamekit/pupil_cards.h"

#include <QCoreApplication>

namespace numberyard {

SignInModel::SignInModel(Classroom& classroom, PasswordModel& password)
    : m_classroom(classroom), m_password(password),
      m_guests(classroom.school().records().of(theGuest().ids)) {
    become(theGuest(), m_guests);
    connect(&classroom.school(), &School::changed, this, &SignInModel::followSchool);
}

QString SignInModel::name() const {
    return isGuest() ? QCoreApplication::translate("School", "Guest") : m_pupil.shortName;
}

QString SignInModel::picture() const {
    return pictureOf(m_pupil);
}

QList<Pupil> SignInModel::classmates() const {
    const QString id = m_classroom.playing().id;
    return id.isEmpty() ? QList<Pupil>() : m_classroom.school().pupilsOf(id);
}

Pupil SignInModel::enrolled(const QString& id) const {
    const Pupil found = id.isEmpty() ? Pupil{} : m_classroom.school().pupil(id);
    return m_classroom.school().classWithId(found.classId).id.isEmpty() ? Pupil{} : found;
}

QString SignInModel::className() const {
    return m_picking ? m_classroom.playing().name : QString();
}

QList<Card> SignInModel::pupils() const {
    return m_picking ? cardsOf(classmates()) : QList<Card>();
}

QList<Card> SignInModel::classes() const {
    return m_picking ? cardsOf(m_classroom.school().taughtClasses(), m_classroom.playing().id)
                     : QList<Card>();
}

void SignInModel::keepTo(const QString& id) {
    m_keptTo = id;
    admit(id);
}

void SignInModel::pick() {
    if (!m_keptTo.isEmpty()) {
        emit anotherWanted();
        return;
    }
    m_password.cancel();
    m_awaited.reset();
    become(theGuest(), m_guests);
    m_picking = true;
    emit settledChanged();
    emit pupilChanged();
    emit pickingChanged();
    showClass();
}

void SignInModel::chooseClass(const QString& id) {
    m_classroom.choose(id);
    showClass();
}

void SignInModel::showClass() {
    emit pickerChanged();
    m_unread = classmates();
    readAhead();
}

// After a merge, a pupil's first reading folds their whole year. That is done while they look for their
// picture, and for one pupil at a time, so that a tap never waits behind the class.
void SignInModel::readAhead() {
    m_ahead.reset();
    if (!m_picking || m_awaited || m_unread.isEmpty())
        return;
    const SharedRecords next = m_ahead = m_classroom.school().records().of(m_unread.takeFirst().ids);
    next->whenReady(this, [this, read = next.get()] {
        if (m_ahead.get() == read)
            readAhead();
    });
}

void SignInModel::signIn(const QString& id) {
    if (!m_keptTo.isEmpty())
        return;
    m_awaited.reset();
    const QString found = enrolled(id).id;
    m_password.cancel();
    found.isEmpty() ? admit({}) : m_password.ask(found, this, [this, found] { admit(found); });
}

void SignInModel::admit(const QString& id) {
    const Pupil found = enrolled(id);
    const bool guest = found.id.isEmpty();
    m_awaited = guest ? m_guests : m_classroom.school().records().of(found.ids);
    if (!guest && !m_awaited->isReady()) {
        m_awaited->whenReady(this, [this, id, awaited = m_awaited.get()] {
            if (m_awaited.get() == awaited)
                admit(id);
        });
        return;
    }
    become(guest ? theGuest() : found, std::exchange(m_awaited, {}));
    m_picking = false;
    if (!guest)
        m_classroom.choose(m_pupil.classId);
    emit pickingChanged();
    emit pupilChanged();
    emit settledChanged();
    emit signedIn();
}

void SignInModel::become(const Pupil& pupil, SharedRecords records) {
    m_pupil = pupil;
    m_records = std::move(records);
    disconnect(m_following);
    m_following = connect(m_records.get(), &SubjectRecords::loaded, this, &SignInModel::recordsChanged);
}

// The command line, or another machine, may change the register at any moment.
void SignInModel::followSchool() {
    if (m_picking)
        showClass();
    if (isGuest())
        return;
    // The last id is the one that their answers are going under.
    const Pupil now = enrolled(m_pupil.ids.last());
    if (now.id.isEmpty()) {
        emit pupilGone();
        pick();
        return;
    }
    become(now, m_classroom.school().records().of(now.ids));
    emit pupilChanged();
}

} // namespace numberyard
