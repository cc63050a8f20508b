#include "base/assets.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/app_fixture.h"

#include <QProcess>

using namespace numberyard;
using namespace numberyard::test;

class AssetsTest : public Suite {
    Q_OBJECT

    static QString opened() {
        QStringList packs = assets::openPacks();
        packs.sort();
        return packs.join(' ');
    }

private slots:
    // It comes first, since a pack stays open for the life of the process.
    void aPackIsOpenedOnlyWhenItIsNeeded() {
        AppFixture app({.language = "de"});
        QCOMPARE(opened(), "common font-Andika language-de");
        app.press("game-squad");
        QCOMPARE(opened(), "common font-Andika language-de squad");
    }

    void aProgramWithoutItsAssetsSaysSo() {
        const QTemporaryDir folder;
        for (const QString program : {"numberyard", "numberyard-cli"}) {
            const QString name = program + (QSysInfo::productType() == "windows" ? ".exe" : "");
            QVERIFY(QFile::copy(programPath(name), folder.filePath(name)));
            QProcess run;
            run.start(folder.filePath(name),
                      program == "numberyard"
                          ? QStringList{"--data-dir", folder.path()}
                          : QStringList{"worksheet", "facts", "--out", folder.filePath("a.pdf")});
            QVERIFY(run.waitForFinished(-1) && run.exitCode() != 0);
            QVERIFY(run.readAllStandardError().contains("common.rcc is missing or damaged"));
        }
    }
};

NUMBERYARD_SUITE(AssetsTest)
#include "assets_test.moc"
