#pragma once

#include "window/table_player.h"

namespace numberyard::test {

// Works the teacher's area through the window.
class TeacherPlayer {
public:
    explicit TeacherPlayer(AppFixture& app) : m_app(app) {}

    // From home. The PIN is 2468, and is chosen if there is none.
    void unlock();
    // Each step is a key's name, or a cell of a table, as in "choices|Paste" and "table|Ada Ash|Supports".
    void work(const QStringList& steps);
    // On the on-screen keyboard, in place of what is there.
    void type(const QString& text);
    // From the Pupils page to the preview.
    void paste(const QString& list);
    // The same, and on to the class's page.
    void import(const QString& list, const QString& className);
    // With the file sheet open: by way of the home folder, which must hold the file.
    void pick(const QString& name);
    // Returns the path of the file that was written.
    QString saveHere();

private:
    void keepToHome();

    AppFixture& m_app;
};

// Stands in for the home folder while it lives, so that the file sheet shows nothing of this machine's.
class HomeFolder {
public:
    HomeFolder();
    HomeFolder(const HomeFolder&) = delete;
    HomeFolder& operator=(const HomeFolder&) = delete;
    ~HomeFolder();

    [[nodiscard]] QString file(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    QByteArray m_before;
};

// Makes a class of one, and signs its pupil in.
void signInWith(AppFixture& app, const QStringList& supports);

} // namespace numberyard::test
