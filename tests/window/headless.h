#pragma once

#include "platform/graphics/renderer.h"

#include <QTemporaryDir>

namespace numberyard::test {

// No display, no GPU, no sound card and none of the user's settings. Set QT_QPA_PLATFORM to watch a run.
inline void useHeadlessDefaults() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    qunsetenv("LANGUAGE");
    qunsetenv("XDG_CURRENT_DESKTOP");
    static const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CONFIG_DIRS", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    // Off screen on Windows, Qt warns unless it has a folder to look for fonts in.
    qputenv("QT_QPA_FONTDIR", home.path().toLocal8Bit());
    qputenv("PULSE_SERVER", "unix:" + home.filePath("none").toLocal8Bit());
    // As the app does, so that the pictures which tests check are the ones that it draws.
    const bool gpu = qEnvironmentVariableIsSet("NUMBERYARD_TEST_GPU");
    RendererChoice(gpu ? Renderer::Gpu : Renderer::Software, gpu, {}).apply();
}

} // namespace numberyard::test
