#include "window/app_fixture.h"

#include "devices/folders.h"
#include "support/files.h"
#include "ui/loading/pacer.h"

#include <QDir>
#include <QTest>

namespace numberyard::test {
namespace {

constexpr Millis settleTime = 500;

void finishScreens() {
    for (const QWindow* window : QGuiApplication::topLevelWindows()) {
        if (Pacer* pacer = Pacer::of(*window))
            pacer->finish();
    }
}

void deliverPosted() {
    QCoreApplication::sendPostedEvents();
    finishScreens();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

[[noreturn]] void fail(const QString& message) {
    throw std::runtime_error(message.toStdString());
}

} // namespace

AnimationClock::AnimationClock(const Ticker& ticker) : m_ticker(ticker) {
    install();
    m_keepAwake.setStartValue(0);
    m_keepAwake.setEndValue(1);
    m_keepAwake.setLoopCount(-1);
    m_keepAwake.start();
    deliverPosted();
}

AnimationClock::~AnimationClock() {
    m_keepAwake.stop();
    deliverPosted();
    deliverPosted();
    uninstall();
}

void AnimationClock::start() {
    m_startedAt = m_ticker.now();
    QAnimationDriver::start();
}

AppFixture::AppFixture(Launch launch) : m_launch(std::move(launch)), m_executors(m_launch.threads) {
    if (m_launch.dataFolder.isEmpty())
        m_launch.dataFolder = m_temporary.path();
    open();
}

AppFixture::~AppFixture() {
    holdDisk(false);
    if (QTest::currentTestFunction() && (QTest::currentTestFailed() || std::uncaught_exceptions() > 0)) {
        const QString path =
            QDir::current().filePath(QStringLiteral("failed-%1.png").arg(QTest::currentTestFunction()));
        if (screenshot().save(path))
            qInfo() << "The screen is in" << path;
    }
}

void AppFixture::comeBackIn(int days) {
    m_skipped += days * oneDay;
    relaunch();
}

void AppFixture::open() {
    Options options;
    options.size = m_launch.size;
    options.language = m_launch.language;
    options.seed = m_launch.seed;
    options.dataFolder = m_launch.dataFolder;
    options.obey(Policy::parse(m_launch.policy, m_temporary.filePath("policy.ini")));
    // So that no finger, however random, reaches the real network.
    options.policy.roomAt = options.policy.roomAt.value_or(sync::Address{"127.0.0.1", 0});
    m_application = std::make_unique<Application>(options, m_executors, m_ticker, m_audio, m_launch.supports,
                                                  [this] { return systemClock() + m_skipped; });
    if (!window())
        fail("the interface did not load");
    if (m_launch.threads == Executors::Threads::None)
        new Pacer(*window());
    if (!m_launch.thinsEffects)
        QObject::disconnect(window(), &QQuickWindow::afterAnimating, m_application.get(), nullptr);
    window()->requestActivate();
    if (!QTest::qWaitForWindowActive(window()))
        fail("the window did not open");
    m_hands = std::make_unique<Hands>(window(), [this] { return m_ticker.now(); });
    render();
    advance(settleTime);
}

void AppFixture::relaunch() {
    m_application.reset();
    open();
}

void AppFixture::advance(Millis time) {
    for (Millis passed = 0; passed < time; passed += stepMs) {
        settle();
        m_ticker.advance(stepMs);
        m_animations.advance();
    }
    render();
}

void AppFixture::settle() {
    records().hurry();
    m_diskGate ? static_cast<void>(m_executors.work().finish()) : m_executors.finish();
    deliverPosted();
}

void AppFixture::holdDisk(bool held) {
    if (const auto gate = std::exchange(m_diskGate, nullptr))
        gate->release();
    if (!held)
        return;
    m_diskGate = std::make_shared<std::binary_semaphore>(0);
    m_executors.records().post([gate = m_diskGate] {
        // Not a timing: whoever waits for this executor meanwhile would wait for ever.
        if (!gate->try_acquire_for(std::chrono::minutes(2)))
            qWarning("The GUI thread is waiting for the disk.");
    });
}

SharedRecords AppFixture::recordsOf(const QString& pupil) {
    SharedRecords found = records().of(pupil == guestPupil ? theGuest().ids : school().pupil(pupil).ids);
    settle();
    return found;
}

QStringList AppFixture::recorded(const QString& sql) {
    settle();
    return query(recordsIn(dataFolder()), sql);
}

void AppFixture::render() const {
    deliverPosted();
    QEvent request(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(window(), &request);
}

QImage AppFixture::screenshot() const {
    render();
    return window()->grabWindow().copy();
}

bool AppFixture::shows(const QString& name) const {
    finishScreens();
    return !findAll(window()->contentItem(), name).isEmpty();
}

QQuickItem* AppFixture::item(const QString& name) const {
    finishScreens();
    const auto found = findAll(window()->contentItem(), name);
    if (found.isEmpty())
        fail(name + " is not on the screen");
    return found.last();
}

void AppFixture::hit(const QString& name) {
    const QPointF position = centre(name);
    if (input() == Input::Touch) {
        tapAt(position);
    } else if (input() == Input::Mouse) {
        hands().pressMouse(position);
        hands().releaseMouse(position);
    } else {
        for (int tabs = 0; !item(name)->hasActiveFocus(); ++tabs) {
            if (tabs > 60)
                fail(name + " cannot be reached with Tab");
            hands().key(Qt::Key_Tab);
        }
        hands().key(Qt::Key_Space, " ");
    }
}

void AppFixture::press(const QString& name) {
    hit(name);
    render();
    advance(settleTime);
}

void AppFixture::pressListed(const QString& name) {
    for (int pages = 0; pages < 20 && !shows(name) && shows("nextPage"); ++pages)
        press("nextPage");
    press(name);
}

void AppFixture::giveUp() {
    press("giveUp");
    if (!shows("resume"))
        fail("New game did not ask first");
    press("giveUp");
}

void AppFixture::drag(QPointF from, QPointF to) {
    hands().land(0, from);
    for (const qreal share : {0.1, 0.4, 0.7, 1.0}) {
        hands().slide(0, from + (share * (to - from)));
        render();
    }
    hands().lift(0);
    advance(1200);
}

void AppFixture::tapAt(QPointF position) {
    constexpr int finger = 99;
    hands().land(finger, position);
    hands().lift(finger);
}

} // namespace numberyard::test
