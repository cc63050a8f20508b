#include "app/application.h"

#include "app/games.h"
#include "app/worksheets.h"
#include "gamekit/ticker.h"
#include "platform/audio/audio.h"
#include "platform/host/host.h"
#include "platform/input/key_filter.h"
#include "platform/input/touch_filter.h"
#include "teacher/teacher_model.h"
#include "ui/fonts/digits.h"
#include "ui/fonts/fonts.h"

#include <QGuiApplication>
#include <QInputDevice>
#include <QQmlComponent>
#include <QRandomGenerator>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QVariantMap defaultPreferences() {
    return {{u"touchFilter"_s, true},
            {u"calm"_s, host::wantsReducedMotion()},
            {u"language"_s, Languages::bestFor(QLocale::system().uiLanguages())}};
}

QVariantMap forcedPreferences(const Options& options) {
    QVariantMap forced;
    if (options.mute || options.policy.sound)
        forced[u"muted"_s] = options.mute;
    if (!options.language.isEmpty())
        forced[u"language"_s] = options.language;
    return forced;
}

// Sound can be fixed off but not on, since mute must stay one tap away.
QVariantMap fixedPreferences(const Policy& policy) {
    QVariantMap fixed;
    for (const auto& [name, value] : {std::pair{u"calm"_s, policy.calm},
                                      {u"lowReach"_s, policy.lowReach},
                                      {u"touchFilter"_s, policy.touchFilter}}) {
        if (value)
            fixed[name] = *value;
    }
    if (!policy.sound.value_or(true))
        fixed[u"muted"_s] = true;
    if (!policy.language.isEmpty())
        fixed[u"language"_s] = policy.language;
    return fixed;
}

std::unique_ptr<teacher::TeacherModel> deskFor(ShellModel& shell, Executor& executor) {
    using teacher::SchoolModel;
    auto desk = std::make_unique<teacher::TeacherModel>(executor, shell.classroom(), *shell.room(),
                                                        shell.games(), allWorksheets(), shell.isCovering());
    // A desktop's dialog can open other programs, and so is a way out of a kiosk.
    if (!shell.kiosk()->isOn())
        desk->files()->setDesktopDialog(desktop::openFileDialog);
    const PinModel* pin = shell.pin();
    SchoolModel* school = desk->school();
    const auto tell = [pin, school] {
        const auto possible = pin->hasCover() ? SchoolModel::Cover::Set : SchoolModel::Cover::None;
        school->setCover(pin->guards() ? possible : SchoolModel::Cover::Impossible);
    };
    tell();
    QObject::connect(pin, &PinModel::coverChanged, school, tell);
    QObject::connect(school, &SchoolModel::coverWanted, pin, &PinModel::chooseCover);
    QObject::connect(school, &SchoolModel::coverUnwanted, pin, &PinModel::removeCover);
    return desk;
}

// From 6.8, Qt collects garbage in slices, and can crash if it loads a screen between two of them.
void collectGarbageInOneGo() {
    qputenv("QV4_GC_TIMELIMIT", "0");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(collectGarbageInOneGo)

Application::Application(const Options& options, const Executors& executors, Ticker& ticker, Audio& audio,
                         Supports supports, Clock clock)
    : m_executors(executors), m_ticker(ticker), m_audio(audio),
      m_records(options.dataFolder, executors, Machine::current(), std::move(clock),
                options.game.isEmpty() ? Records::Start::ClassesAlone : Records::Start::WholeRegister),
      m_preferences(m_records.device(), defaultPreferences(), forcedPreferences(options),
                    fixedPreferences(options.policy)),
      m_languages(options.policy.corrections),
      m_shell(
          allGames(), [&executors](ShellModel& shell) { return deskFor(shell, executors.work()); }, m_records,
          {GameRecords::of(m_records, theGuest()), executors.work(), ticker, audio, guestPupil, supports,
           Random(options.seed.value_or(QRandomGenerator::system()->generate64()))},
          m_preferences, options.policy) {
    // Or Qt would search the system for a default, which nothing is written in.
    QGuiApplication::setFont(fonts::bold());
    QCoreApplication::setApplicationVersion(QStringLiteral(NUMBERYARD_VERSION));
    digits::useThoseFrom(options.policy.zero);
    applyPreferences();
    connect(&m_preferences, &Preferences::changed, this, &Application::applyPreferences);

    m_engine.addImportPath(u"qrc:/qt/qml"_s);
    const QScreen* screen = QGuiApplication::primaryScreen();
    const QSize whole = options.fullScreen ? screen->size() : screen->availableSize();
    const QSize size = options.size.isValid() ? options.size : whole;
    QQmlComponent main(&m_engine, QUrl(u"qrc:/qt/qml/Numberyard/Shell/Main.qml"_s));
    m_window.reset(qobject_cast<QQuickWindow*>(
        main.createWithInitialProperties({{u"shell"_s, QVariant::fromValue(&m_shell)},
                                          {u"width"_s, size.width()},
                                          {u"height"_s, size.height()}})));
    if (!m_window) {
        qWarning("%s", qUtf8Printable(main.errorString()));
        return;
    }
    // For a game that opens at once, the register has been read while the interface loaded. It is the last
    // wait for the disk.
    executors.records().finish();
    m_shell.launch(options.game);
    executors.records().finish();
    m_records.keepUp();
    if (!m_records.hasReadRegister())
        connect(window(), &QQuickWindow::frameSwapped, &m_records, &Records::readRegister,
                Qt::SingleShotConnection);
    connectWindow();
    m_shell.kiosk()->guard(*m_window);

    m_window->setFlag(Qt::WindowStaysOnTopHint, options.policy.kiosk);
    if (options.fullScreen)
        m_window->showFullScreen();
    else if (options.size.isValid())
        m_window->showNormal();
    else
        m_window->showMaximized();
}

Application::~Application() {
    m_shell.interrupt();
}

void Application::raise() {
    m_window->setWindowStates(m_window->windowStates() & ~Qt::WindowMinimized);
    m_window->raise();
    m_window->requestActivate();
}

void Application::applyPreferences() {
    m_audio.setMuted(m_preferences.muted());
    if (m_touchFilter)
        m_touchFilter->setEnabled(m_preferences.touchFilter());
    if (std::exchange(m_language, m_preferences.language()) != m_preferences.language()) {
        m_languages.use(m_language);
        m_engine.retranslate();
        m_shell.retranslate();
    }
}

void Application::connectWindow() {
    new KeyFilter(window());
    m_touchFilter = new TouchFilter(window(), [this] { return m_ticker.now(); });
    m_touchFilter->setEnabled(m_preferences.touchFilter());
    connect(&m_shell, &ShellModel::screenChanged, m_touchFilter, &TouchFilter::screenChanged);
    m_shell.setMouseInUse(std::ranges::count(QInputDevice::devices(), QInputDevice::DeviceType::TouchScreen,
                                             &QInputDevice::type) == 0);
    connect(m_touchFilter, &TouchFilter::mouseUsed, &m_shell, [this] { m_shell.setMouseInUse(true); });
    connect(m_touchFilter, &TouchFilter::touchUsed, &m_shell, [this] { m_shell.setMouseInUse(false); });

#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
#ifdef Q_OS_ANDROID
    m_window->setFlag(Qt::ExpandedClientAreaHint);
#endif
    const auto inset = [this] {
        const QMargins margins = m_window->safeAreaMargins();
        m_window->setProperty("insetLeft", margins.left());
        m_window->setProperty("insetTop", margins.top());
        m_window->setProperty("insetRight", margins.right());
        m_window->setProperty("insetBottom", margins.bottom());
    };
    connect(window(), &QWindow::safeAreaMarginsChanged, this, inset);
    connect(window(), &QWindow::visibleChanged, this, inset);
#endif
    connect(window(), &QQuickWindow::afterAnimating, this, [this] {
        m_effects.frameAt(m_ticker.now(), m_window->screen()->refreshRate());
        m_shell.setEffects(m_effects.share());
    });
    connect(window(), &QWindow::activeChanged, this, [this] {
        if (!m_window->isActive())
            m_shell.interrupt();
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden)
            suspend();
    });
}

void Application::engageHost() {
    const KioskModel* kiosk = m_shell.kiosk();
    const auto light = [this, awake = std::make_shared<bool>(false)] {
        if (std::exchange(*awake, m_shell.needsDisplay()) != m_shell.needsDisplay())
            host::keepDisplayAwake(*awake);
    };
    const auto confine = [kiosk] { host::confine(kiosk->isLocked()); };
    connect(&m_shell, &ShellModel::screenChanged, &m_shell, light);
    const auto listen = [room = m_shell.room()] { host::hearBroadcasts(room->hub() != nullptr); };
    connect(m_shell.room(), &room::RoomModel::partChanged, &m_shell, listen);
    listen();
    connect(&m_shell, &ShellModel::backedOut, &m_shell, host::stepAside);
    connect(kiosk, &KioskModel::left, &m_shell, [] { QCoreApplication::exit(0); });
    if (!kiosk->isOn())
        return;
    connect(kiosk, &KioskModel::lockedChanged, &m_shell, confine);
    light();
    if (kiosk->isLocked())
        confine();
}

// It has no screen to keep waiting.
void Application::suspend() {
    m_shell.interrupt();
    m_records.hurry();
    m_executors.records().waitForJobs();
}

} // namespace numberyard
