#include "platform/reduced_motion.h"

#include <QSettings>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
#include <QProcess>
#include <QStandardPaths>
#endif

using namespace Qt::StringLiterals;

namespace numberyard {

#ifdef Q_OS_WIN

bool systemWantsReducedMotion() {
    BOOL animate = TRUE;
    return SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animate, 0) && !animate;
}

#elif defined(Q_OS_MACOS)

bool systemWantsReducedMotion() {
    return QSettings(u"apple.com"_s, u"universalaccess"_s).value("reduceMotion").toBool();
}

#elif defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)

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

} // namespace

bool systemWantsReducedMotion() {
    const QString gtk = desktopSetting(u"gtk-3.0/settings.ini"_s, u"Settings/gtk-enable-animations"_s);
    return gtk == "0"_L1 || gtk == "false"_L1 ||
           desktopSetting(u"kdeglobals"_s, u"KDE/AnimationDurationFactor"_s) == "0"_L1 ||
           gnomeWantsReducedMotion();
}

#else

bool systemWantsReducedMotion() {
    return false;
}

#endif

} // namespace numberyard
