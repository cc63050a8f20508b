#pragma once

#include <QQuickWindow>
#include <QStandardPaths>

namespace numberyard::test {

// No display, no GPU and none of the user's settings. Set QT_QPA_PLATFORM to watch a run.
inline void useHeadlessDefaults() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    qunsetenv("LANGUAGE");
    qunsetenv("XDG_CURRENT_DESKTOP");
    QStandardPaths::setTestModeEnabled(true);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace numberyard::test
