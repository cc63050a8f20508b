#include "app/options.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;
using System = PolicyPlaces::System;

// Finding the policy, with a stand-in for each system's folders.
class StartUpTest : public Suite {
    Q_OBJECT

    // As Qt shows a folder inside an APK: it is there, and is not executable.
    static constexpr auto packedFolder = ":/shaders";

    static Options started(const PolicyPlaces& places, const QString& named = {}) {
        Options options;
        options.obey(Policy::find(named, places));
        return options;
    }

    static PolicyPlaces placesUnder(const QTemporaryDir& root, System system) {
        PolicyPlaces places = PolicyPlaces::on(
            system, system == System::Android ? packedFolder : root.filePath("program"), "/shared");
        places.machine.prepend(root.path());
        return places;
    }

private slots:
    void eachSystemStartsUnlockedUntilItHasAPolicy_data() {
        QTest::addColumn<int>("system");
        QTest::addColumn<QString>("file");
        QTest::newRow("Linux") << static_cast<int>(System::Linux) << "etc/numberyard/policy.ini";
        QTest::newRow("Windows") << static_cast<int>(System::Windows) << "shared/Numberyard/policy.ini.txt";
        QTest::newRow("macOS") << static_cast<int>(System::MacOs)
                               << "Library/Application Support/Numberyard/policy.ini";
        QTest::newRow("Android") << static_cast<int>(System::Android) << "shared/policy.ini";
    }

    void eachSystemStartsUnlockedUntilItHasAPolicy() {
        const QFETCH(int, system);
        const QFETCH(QString, file);
        const QTemporaryDir root;
        const PolicyPlaces places = placesUnder(root, static_cast<System>(system));
        for (const bool hasFolder : {false, true}) {
            QVERIFY(!hasFolder || QDir().mkpath(places.machine));
            const Options options = started(places);
            QVERIFY(!options.policy.kiosk && !options.policy.pinInDoubt && !options.fullScreen);
            QCOMPARE(options.policy.complaint(), "");
        }
        writeFile(root.filePath("program/policy.ini"), "language = de");
        QCOMPARE(started(places).policy.language, static_cast<System>(system) == System::Android ? "" : "de");
        writeFile(root.filePath(file), "kiosk = yes");
        QVERIFY(started(places, root.filePath("program/policy.ini")).policy.kiosk);
    }

    void aFolderInsideAPackageHidesNoPolicy() {
        QVERIFY(QFileInfo(packedFolder).isDir() && !QFileInfo(packedFolder).isExecutable());
        QVERIFY(!started(PolicyPlaces::on(System::Android, packedFolder, packedFolder)).policy.kiosk);
        QVERIFY(!started({{}, packedFolder}).policy.kiosk);
        // But /etc/numberyard may have been shut with one inside.
        QVERIFY(started({packedFolder, {}}).policy.kiosk);
    }

    void onlyAnAdministratorsFileCounts() {
        const QTemporaryDir root;
        PolicyPlaces places = placesUnder(root, System::Windows);
        places.counts = [](const QString& path) { return path.endsWith(".txt"); };
        writeFile(root.filePath("program/policy.ini"), "kiosk = yes");
        writeFile(places.machine + "/policy.ini", "kiosk = no\npin = 1111");
        const Policy policy = started(places).policy;
        QVERIFY(policy.kiosk && policy.pin.isEmpty() &&
                policy.complaint().contains("no administrator owns it"));
        writeFile(places.machine + "/policy.ini.txt", "language = fr");
        QCOMPARE(started(places).policy.language, "fr");
    }
};

NUMBERYARD_SUITE(StartUpTest)
#include "start_up_test.moc"
