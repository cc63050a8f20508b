#include "window/teacher_player.h"

#include "teacher/teacher_model.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace numberyard::test {

void TeacherPlayer::unlock() {
    m_app.press("teacher");
    for (int asked = 0; asked < 2 && m_app.shows("pinSheet"); ++asked) {
        for (const char* digit : {"digit-2", "digit-4", "digit-6", "digit-8"})
            m_app.hit(digit);
        m_app.press("accept");
    }
    m_app.advance(500);
}

void TeacherPlayer::work(const QStringList& steps) {
    for (const QString& step : steps) {
        if (const QStringList parts = step.split('|'); parts.size() > 1)
            TablePlayer(m_app, parts[0]).tap(parts[1], parts.value(2));
        else
            m_app.press(step);
    }
}

void TeacherPlayer::type(const QString& text) {
    while (!m_app.text("typed").isEmpty())
        m_app.hit("eraseEntry");
    for (const QChar character : text) {
        const auto showsEither = [&] {
            return m_app.shows(QString("key-") + character.toUpper()) ||
                   m_app.shows(QString("key-") + character.toLower());
        };
        for (int turns = 0; turns < 4 && !showsEither(); ++turns)
            m_app.hit("accents");
        if (!m_app.shows(QString("key-") + character))
            m_app.hit("shift");
        m_app.hit(QString("key-") + character);
    }
    m_app.press("accept");
}

void TeacherPlayer::paste(const QString& list) {
    QGuiApplication::clipboard()->setText(list);
    work({"import", "choices|choice-paste"});
}

void TeacherPlayer::import(const QString& list, const QString& className) {
    paste(list);
    m_app.press("importInto");
    type(className);
    m_app.press("acceptImport");
    m_app.press("closeSheet");
}

void TeacherPlayer::keepToHome() {
    // Windows and macOS find Documents without asking HOME.
    if (const QString home = qEnvironmentVariable("HOME"); QDir(m_app.text("folder")) != QDir(home))
        qobject_cast<teacher::TeacherModel*>(m_app.application().shell().teacher())->files()->choose(home);
    m_app.advance(500);
}

void TeacherPlayer::pick(const QString& name) {
    keepToHome();
    TablePlayer(m_app, "files").tap(name);
}

QString TeacherPlayer::saveHere() {
    keepToHome();
    const QDir folder(m_app.text("folder"));
    const QStringList before = folder.entryList(QDir::Files);
    m_app.press("saveHere");
    m_app.advance(500);
    QStringList made = folder.entryList(QDir::Files);
    made.removeIf([&](const QString& name) { return before.contains(name); });
    if (made.size() != 1 || !m_app.text("message").contains(made.first()))
        throw std::runtime_error("no one file was saved: " + m_app.text("message").toStdString());
    m_app.press("closeSheet");
    return folder.filePath(made.first());
}

HomeFolder::HomeFolder() : m_before(qgetenv("HOME")) {
    qputenv("HOME", QFile::encodeName(m_folder.path()));
}

HomeFolder::~HomeFolder() {
    qputenv("HOME", m_before);
}

void signInWith(AppFixture& app, const QStringList& supports) {
    ShellModel& shell = app.application().shell();
    School& school = shell.classroom().school();
    school.enrol("Oak", {{"", "Ada", "Ash"}});
    const QString pupil = school.pupilsOf(school.classNamed("Oak").id).first().id;
    for (const QString& support : supports)
        school.setSupport(pupil, support, true);
    app.press("signIn");
    app.press("pupil-Ada");
}

} // namespace numberyard::test
