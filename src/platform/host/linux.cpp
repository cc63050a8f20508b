#include "platform/graphics/renderer.h"
#include "platform/host/host.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>
#include <QLibrary>
#include <QPointer>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTimer>

#include <malloc.h>

using namespace Qt::StringLiterals;

namespace numberyard::host {
namespace {

QString desktopSetting(const QString& file, const QString& key) {
    const QString path = QStandardPaths::locate(QStandardPaths::GenericConfigLocation, file);
    return path.isEmpty() ? QString() : QSettings(path, QSettings::IniFormat).value(key).toString();
}

bool gnomeWantsReducedMotion() {
    if (!qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("GNOME"_L1))
        return false;
    QProcess query;
    query.start(u"gsettings"_s, {u"get"_s, u"org.gnome.desktop.interface"_s, u"enable-animations"_s});
    return query.waitForFinished(300) && query.readAllStandardOutput().trimmed() == "false";
}

QDBusPendingCall tellScreenSaver(const QString& method, const QVariantList& arguments) {
    const QString name = u"org.freedesktop.ScreenSaver"_s;
    QDBusMessage call = QDBusMessage::createMethodCall(name, u"/org/freedesktop/ScreenSaver"_s, name, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}

// A bare X server has its own screen saver, and no desktop to ask.
void nudgeXServer() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    using Force = unsigned (*)(xcb_connection_t*, std::uint8_t);
    static const auto force =
        reinterpret_cast<Force>(QLibrary::resolve(u"xcb"_s, 1, "xcb_force_screen_saver"));
    constexpr std::uint8_t reset = 0;
    if (x11 && force)
        force(x11->connection(), reset);
}

// The display stays on for as long as one of these lives.
class Vigil : public QTimer {
public:
    Vigil() : QTimer(qGuiApp) {
        connect(this, &QTimer::timeout, this, nudgeXServer);
        start(std::chrono::seconds(30));
        // Without an address, D-Bus would try to start a bus.
        if (!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
            m_cookie = tellScreenSaver(u"Inhibit"_s, {u"Numberyard"_s, u"A lesson is on the screen"_s});
    }

    void end() {
        if (m_cookie) {
            connect(new QDBusPendingCallWatcher(*m_cookie, qGuiApp), &QDBusPendingCallWatcher::finished,
                    qGuiApp, [](QDBusPendingCallWatcher* watcher) {
                        if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid())
                            tellScreenSaver(u"UnInhibit"_s, {cookie.value()});
                        watcher->deleteLater();
                    });
        }
        deleteLater();
    }

private:
    std::optional<QDBusPendingCall> m_cookie;
};

} // namespace

bool wantsReducedMotion() {
    const QString gtk = desktopSetting(u"gtk-3.0/settings.ini"_s, u"Settings/gtk-enable-animations"_s);
    return gtk == "0"_L1 || gtk == "false"_L1 ||
           desktopSetting(u"kdeglobals"_s, u"KDE/AnimationDurationFactor"_s) == "0"_L1 ||
           gnomeWantsReducedMotion();
}

bool hasGpu() {
    static const QStringList plainPlatforms{u"offscreen"_s, u"minimal"_s, u"vnc"_s, u"linuxfb"_s};
    const QString display = qEnvironmentVariable("DISPLAY");
    const bool remote = !display.isEmpty() && !display.startsWith(u':');
    return !remote && qEnvironmentVariableIntValue("LIBGL_ALWAYS_SOFTWARE") == 0 &&
           !plainPlatforms.contains(qEnvironmentVariable("QT_QPA_PLATFORM").section(u':', 0, 0)) &&
           hasLinuxGpu();
}

void keepDisplayAwake(bool awake) {
    static QPointer<Vigil> vigil;
    if (vigil)
        vigil->end();
    vigil = awake ? new Vigil : nullptr;
}

// Policies come as files. The compositor confines, and a shutdown comes as a signal.
QByteArray managedPolicy() {
    return {};
}

// Pictures are rendered in large buffers on several threads. glibc would keep a set of them for each.
QByteArray routedOutput() {
    return {};
}

void spareMemory() {
#ifdef __GLIBC__
    // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread so far.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

void attachTerminal() {}

void confine(bool /*unused*/) {}

bool isEndingSession() {
    return false;
}

void hearBroadcasts(bool /*unused*/) {}

void stepAside() {}

} // namespace numberyard::host
