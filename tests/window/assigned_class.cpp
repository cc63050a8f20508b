#include "window/assigned_class.h"

namespace numberyard::test {

AssignedClass::AssignedClass(AppFixture& app, const QString& name) : m_app(app) {
    app.school().enrol(name, {{"", "Ada", "Ash"}, {"", "Bo", "Birch"}});
    m_id = app.school().classNamed(name).id;
}

Pupil AssignedClass::pupil(const QString& given) const {
    const QList<Pupil> pupils = m_app.school().pupilsOf(m_id);
    const auto found = std::ranges::find(pupils, given, &Pupil::given);
    if (found == pupils.end())
        throw std::runtime_error(given.toStdString() + " is not in the class");
    return *found;
}

QString AssignedClass::codeOf(const Lesson& lesson) const {
    return numberyard::codeOf(lesson, m_app.application().shell().games());
}

QString AssignedClass::assign(const Lesson& lesson, Assignment assignment) {
    assignment.lesson = codeOf(lesson);
    if (assignment.days.isEmpty())
        assignment.days = {m_app.records().schoolDay()};
    QString id = m_app.school().setAssignment(m_id, assignment);
    m_app.advance(500);
    return id;
}

Totals AssignedClass::workOf(const QString& given, const QString& assignment) const {
    return m_app.recordsOf(pupil(given).id)->ledger().workOn(assignment.toStdString(), {});
}

void AssignedClass::signIn(const QString& given) {
    if (!m_app.shows("asGuest"))
        m_app.press(m_app.shows("handOver") ? "handOver" : "signIn");
    m_app.press("pupil-" + given);
    if (!pupil(given).password.isEmpty())
        givePassword(given);
}

QStringList AssignedClass::keysOf(const QString& given, bool rightly) const {
    QList<int> places = pupil(given).password;
    if (!rightly)
        places.last() = (places.last() + 1) % static_cast<int>(passwordPictures().size());
    QStringList keys;
    for (const int place : std::as_const(places))
        keys << "password-" + passwordPictures().at(place);
    return keys;
}

void AssignedClass::givePassword(const QString& given, bool rightly) {
    for (const QString& key : keysOf(given, rightly))
        m_app.press(key);
}

void AssignedClass::go() {
    m_app.press("playNext");
    if (m_app.shows("closeHelp"))
        m_app.press("closeHelp");
}

Lesson tensLesson() {
    return {"race", {{"sets", {"bonds.10"}}, {"style", {"endurance"}}, {"pace", {"slow"}}}};
}

} // namespace numberyard::test
