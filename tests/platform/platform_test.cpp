#include "platform/audio/output_choice.h"
#include "platform/graphics/effects_budget.h"
#include "platform/graphics/renderer.h"
#include "platform/host/host.h"
#include "platform/process/single_instance.h"
#include "support/files.h"
#include "support/suite.h"

#include <QScopeGuard>
#include <QSignalSpy>
#include <QStandardPaths>

using namespace numberyard;
using namespace numberyard::test;

class PlatformTest : public Suite {
    Q_OBJECT

#ifdef Q_OS_UNIX
    static bool hasGpuWith(const QString& driver, bool device = true) {
        const QTemporaryDir root;
        writeFile(root.filePath("sys/bus/drivers/" + driver + "/bind"), "");
        writeFile(root.filePath("sys/class/drm/renderD128/device/vendor"), "");
        QFile::link(root.filePath("sys/bus/drivers/" + driver),
                    root.filePath("sys/class/drm/renderD128/device/driver"));
        if (device)
            writeFile(root.filePath("dev/dri/renderD128"), "");
        return hasLinuxGpu(root.path());
    }
#endif

private slots:
#ifdef Q_OS_UNIX
    void onlyADriverThatDrawsIsAGpu() {
        QVERIFY(hasGpuWith("i915"));
        QVERIFY(hasGpuWith("amdgpu"));
        QVERIFY(!hasGpuWith("i915", false));
        QVERIFY(!hasGpuWith("vgem"));
        QVERIFY(!hasGpuWith("virtio-pci"));
        QVERIFY(!hasLinuxGpu(QTemporaryDir().path()));
    }
#endif

    void aGpuThatNeverDrewIsAlwaysTriedAgain() {
        const QTemporaryDir folder;
        const QString marker = folder.filePath("cache/gpu-failed");
        const auto launch = [&](Renderer wanted, bool hasGpu, bool draws) {
            const RendererChoice choice(wanted, hasGpu, marker);
            if (draws)
                choice.firstFrameShown();
            return choice.usesGpu();
        };
        QVERIFY(!launch(Renderer::Auto, false, true));
        QVERIFY(!launch(Renderer::Software, true, true));
        QVERIFY(launch(Renderer::Auto, true, true));
        // Killed before its first frame.
        QVERIFY(launch(Renderer::Auto, true, false));
        QVERIFY(launch(Renderer::Auto, true, true));
        QString tries;
        while (tries.size() < 34)
            tries += launch(Renderer::Auto, true, false) ? 'G' : '.';
        QCOMPARE(tries, "GGG.G...G.......G...............G.");
        QVERIFY(launch(Renderer::Gpu, false, true));
        QVERIFY(launch(Renderer::Auto, true, true));
    }

    void soundFollowsTheSystemsRouting() {
        OutputChoice choice;
        // Android's first is its earpiece.
        QCOMPARE(choice.next({{"1", "2", "9"}, "1", true, "2"}), "2");
        QCOMPARE(choice.next({{"1", "2", "9"}, "1", true, "9"}), "9");
        QCOMPARE(choice.next({{"a", "b"}, "b"}), "b");
        // PulseAudio, with a default that Qt 6.4 has yet to notice.
        QCOMPARE(choice.next({{"a", "b"}, "b", false}), "a");
        QCOMPARE(choice.next({{"a", "b"}, "b", false}), "a");
    }

    void effectsThinOutWhenFramesAreLateAndComeBack() {
        EffectsBudget budget;
        std::int64_t time = 0;
        const auto shareAfter = [&](int frames, int gap, double refreshRate = 60) {
            for (int frame = 0; frame < frames; ++frame)
                budget.frameAt(time += gap, refreshRate);
            return budget.share();
        };
        QCOMPARE(shareAfter(300, 17), 1);
        QCOMPARE(shareAfter(300, 1000), 1);
        QCOMPARE(shareAfter(300, 34, 30), 1);
        QCOMPARE(shareAfter(300, 17, 144), 1);
        QCOMPARE(shareAfter(30, 40), 0.75);
        QCOMPARE(shareAfter(300, 40), 0.25);
        QCOMPARE(shareAfter(300, 17), 1);
    }

    void aSecondLaunchCallsTheFirst() {
        const QTemporaryDir folder;
        {
            SingleInstance first(folder.path());
            const QSignalSpy calls(&first, &SingleInstance::called);
            QVERIFY(first.claim());
            QVERIFY(!SingleInstance(folder.path() + "/./").claim());
            QTRY_COMPARE(calls.size(), 1);
            QVERIFY(SingleInstance(folder.filePath("other")).claim());
        }
        QVERIFY(SingleInstance(folder.path()).claim());
    }

#ifdef Q_OS_LINUX
    void anOldLockHoldsOnlyWhileItsAppRuns() {
        const QTemporaryDir folder;
        const auto restore =
            qScopeGuard([usual = QDir::tempPath()] { qputenv("TMPDIR", usual.toLocal8Bit()); });
        qputenv("TMPDIR", folder.path().toLocal8Bit());
        auto first = std::make_unique<SingleInstance>(folder.path());
        QVERIFY(first->claim());
        const QString lock = folder.filePath(QDir(folder.path()).entryList({"*.lock"}).value(0));
        const auto age = [&] {
            std::filesystem::last_write_time(
                lock.toStdString(), std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
        };
        age();
        QVERIFY(!SingleInstance(folder.path()).claim());
        // As a killed app with this process's id would leave it, and as a power cut might.
        for (const QByteArray& left : {readFile(lock), QByteArray()}) {
            first.reset();
            writeFile(lock, left);
            age();
            QVERIFY(SingleInstance(folder.path()).claim());
        }
    }

    void theDesktopsWishForLessMotionIsRead() {
        const QDir config(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation));
        QVERIFY(!host::wantsReducedMotion());
        for (const auto& [file, text] :
             {std::pair{"gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n"},
              {"kdeglobals", "[KDE]\nAnimationDurationFactor=0\n"}}) {
            writeFile(config.filePath(file), text);
            const bool wanted = host::wantsReducedMotion();
            QVERIFY(QFile::remove(config.filePath(file)));
            QVERIFY(wanted);
        }
    }
#endif
};

NUMBERYARD_SUITE(PlatformTest)
#include "platform_test.moc"
