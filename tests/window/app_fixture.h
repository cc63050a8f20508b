#pragma once

#include "app/application.h"
#include "devices/folders.h"
#include "devices/tablet.h"
#include "window/fakes.h"
#include "window/hands.h"
#include "window/items.h"

#include <QAbstractAnimation>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QVariantAnimation>

#include <semaphore>

namespace numberyard::test {

enum class Input : std::uint8_t { Touch, Mouse, Keyboard };

struct Launch {
    QSize size{1024, 600};
    Input input = Input::Touch;
    QString language = "en";
    Supports supports = {};
    // Empty for a new, temporary one.
    QString dataFolder = {};
    std::uint64_t seed = 1;
    // The text of a policy file.
    QByteArray policy = {};
    // Off, because frames are drawn here only on demand, and would all count as late.
    bool thinsEffects = false;
    // NUMBERYARD_NO_THREADS runs every window test as a browser would run the app.
    Executors::Threads threads = qEnvironmentVariableIsSet("NUMBERYARD_NO_THREADS")
                                     ? Executors::Threads::None
                                     : Executors::Threads::Some;
};

// Runs Qt's animations and QML's timers from a ticker's time.
class AnimationClock : public QAnimationDriver {
public:
    explicit AnimationClock(const Ticker& ticker);
    ~AnimationClock() override;

    [[nodiscard]] qint64 elapsed() const override { return m_ticker.now() - m_startedAt; }

protected:
    void start() override;

private:
    const Ticker& m_ticker;
    qint64 m_startedAt = 0;
    // With only timers left, Qt would go back to the real clock.
    QVariantAnimation m_keepAwake;
};

// The whole app in its real window, with time under the test's control. It throws when something
// that it is asked to press or read is not on the screen, and leaves a screenshot when a test fails.
class AppFixture {
public:
    explicit AppFixture(Launch launch = {});
    AppFixture(const AppFixture&) = delete;
    AppFixture& operator=(const AppFixture&) = delete;
    ~AppFixture();

    // Quits, and opens again on the same records.
    void relaunch();
    // The same, on a later day.
    void comeBackIn(int days);

    void advance(Millis time);
    // Finishes every job in hand, and delivers its result. No time passes.
    void settle();
    // While it is held, the records' executor runs nothing, and settle() does not wait for it.
    void holdDisk(bool held);
    void render() const;
    [[nodiscard]] QImage screenshot() const;

    [[nodiscard]] bool shows(const QString& name) const;
    [[nodiscard]] QQuickItem* item(const QString& name) const;
    [[nodiscard]] QString text(const QString& name) const { return item(name)->property("text").toString(); }
    [[nodiscard]] QPointF centre(const QString& name) const { return boundsOf(item(name)).center(); }

    // Presses a key in this launch's way. No time passes.
    void hit(const QString& name);
    // The same, and then waits for the screen to settle.
    void press(const QString& name);
    // The same, after turning to its page.
    void pressListed(const QString& name);
    // New game in the pause menu, which asks first.
    void giveUp();
    void tapAt(QPointF position);
    // In small steps, since the touch filter drops a contact that jumps.
    void drag(QPointF from, QPointF to);

    [[nodiscard]] QQuickWindow* window() const { return m_application->window(); }
    [[nodiscard]] Input input() const { return m_launch.input; }
    [[nodiscard]] const QString& dataFolder() const { return m_launch.dataFolder; }
    Application& application() { return *m_application; }
    Records& records() { return m_application->records(); }
    School& school() { return m_application->shell().classroom().school(); }
    // Of a pupil or the guest, once all has been written.
    SharedRecords recordsOf(const QString& pupil);
    // Rows from the file on the disk, once all has been written. See query().
    QStringList recorded(const QString& sql);
    Hands& hands() { return *m_hands; }
    ManualTicker& ticker() { return m_ticker; }
    RecordingAudio& audio() { return m_audio; }

private:
    void open();

    Launch m_launch;
    std::atomic<Time> m_skipped = 0;
    QTemporaryDir m_temporary{quickFolderTemplate()};
    Executors m_executors;
    std::shared_ptr<std::binary_semaphore> m_diskGate;
    ManualTicker m_ticker;
    RecordingAudio m_audio;
    AnimationClock m_animations{m_ticker};
    std::unique_ptr<Application> m_application;
    std::unique_ptr<Hands> m_hands;
};

} // namespace numberyard::test

Q_DECLARE_METATYPE(numberyard::test::Input)
