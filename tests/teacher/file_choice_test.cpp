#include "support/files.h"
#include "support/suite.h"
#include "window/teacher_player.h"

#include <QDir>

#include <private/qguiapplication_p.h>
#include <qpa/qplatformdialoghelper.h>
#include <qpa/qplatformtheme.h>

using namespace numberyard;
using namespace numberyard::test;

namespace {

class PretendFileDialog : public QPlatformFileDialogHelper {
public:
    bool show(Qt::WindowFlags /*flags*/, Qt::WindowModality /*modality*/, QWindow* /*parent*/) override {
        return true;
    }
    void exec() override {}
    void hide() override {}
    [[nodiscard]] bool defaultNameFilterDisables() const override { return false; }
    void setDirectory(const QUrl& /*directory*/) override {}
    [[nodiscard]] QUrl directory() const override { return {}; }
    void selectFile(const QUrl& file) override { m_file = file; }
    [[nodiscard]] QList<QUrl> selectedFiles() const override { return {m_file}; }
    void setFilter() override {}
    void selectNameFilter(const QString& /*filter*/) override {}
    [[nodiscard]] QString selectedNameFilter() const override { return {}; }

    void pick(const QString& path) {
        selectFile(QUrl::fromLocalFile(path));
        emit accept();
    }

private:
    QUrl m_file;
};

// While it lives, Qt's platform has a file dialog.
class PretendDesktop : public QPlatformTheme {
public:
    PretendDesktop() : m_real(std::exchange(QGuiApplicationPrivate::platform_theme, this)) {}
    ~PretendDesktop() override { QGuiApplicationPrivate::platform_theme = m_real; }
    Q_DISABLE_COPY_MOVE(PretendDesktop)

    [[nodiscard]] bool usePlatformNativeDialog(DialogType type) const override { return type == FileDialog; }
    [[nodiscard]] QPlatformDialogHelper* createPlatformDialogHelper(DialogType /*type*/) const override {
        dialog = new PretendFileDialog;
        return dialog;
    }

    mutable QPointer<PretendFileDialog> dialog;

private:
    QPlatformTheme* m_real;
};

} // namespace

// Which dialog finds a file.
class FileChoiceTest : public Suite {
    Q_OBJECT

    static void letDelete(AppFixture& app) {
        app.advance(500);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void aDesktopsOwnDialogSavesAndOpens() {
        const HomeFolder home;
        const PretendDesktop desktop;
        QDir().mkpath(home.file("Stick"));
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-data", "backUp"});
        QVERIFY(desktop.dialog && !app.shows("fileSheet"));
        QCOMPARE(desktop.dialog->options()->acceptMode(), QFileDialogOptions::AcceptSave);
        QVERIFY(desktop.dialog->options()->initiallySelectedFiles().value(0).path().endsWith(".numberyard"));
        desktop.dialog->pick(home.file("Stick/mine.numberyard"));
        letDelete(app);
        QVERIFY(!desktop.dialog && !readFile(home.file("Stick/mine.numberyard")).isEmpty());

        teacher.work({"closeSheet", "mergeFile"});
        QCOMPARE(desktop.dialog->options()->acceptMode(), QFileDialogOptions::AcceptOpen);
        QCOMPARE(desktop.dialog->options()->initialDirectory().toLocalFile(), home.file("Stick"));
        desktop.dialog->pick(home.file("Stick/mine.numberyard"));
        letDelete(app);
        QVERIFY(app.text("message").startsWith("Merged"));
    }

    void cancellingFreesTheDeskAndLockingClosesTheDialog() {
        const PretendDesktop desktop;
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-data", "mergeFile"});
        QVERIFY(!app.item("mergeFile")->isEnabled());
        emit desktop.dialog->reject();
        letDelete(app);
        QVERIFY(!desktop.dialog && !app.shows("messageSheet"));
        app.press("mergeFile");
        QVERIFY(desktop.dialog);
        app.advance(185000);
        letDelete(app);
        QVERIFY(!app.shows("lockTeacher") && !desktop.dialog);
    }

    void aKioskKeepsToTheBuiltInOne() {
        const HomeFolder home;
        const PretendDesktop desktop;
        QDir().mkpath(home.file("Stick"));
        AppFixture app({.policy = "kiosk = yes\npin = 2468"});
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-data", "backUp"});
        QVERIFY(!desktop.dialog && app.shows("fileSheet"));
        teacher.pick("Stick");
        app.press("saveHere");
        app.advance(500);
        QCOMPARE(QDir(home.file("Stick")).entryList({"*.numberyard"}).size(), 1);
    }
};

NUMBERYARD_SUITE(FileChoiceTest)
#include "file_choice_test.moc"
