#pragma once

#include "platform/graphics/renderer.h"
#include "school/policy/policy.h"

#include <QSize>
#include <QStringList>

#include <optional>

namespace numberyard {

struct Options {
    // Empty for the home screen.
    QString game;
    bool fullScreen = false;
    bool kiosk = false;
    bool selfCheck = false;
    // Invalid for the default.
    QSize size;
    // Empty for the stored or the system's.
    QString language;
    bool mute = false;
    Renderer renderer = Renderer::Auto;
    std::optional<std::uint64_t> seed;
    QString dataFolder;
    QString policyFile;
    Policy policy;

    // The policy wins, except that it cannot undo --kiosk, --fullscreen or the software renderer.
    void obey(Policy found);
};

struct CommandLine {
    Options options;
    // If either is set, it is printed and the app does not start.
    QString reply;
    QString error;
};

QStringList argumentsOf(int count, char** values);
// `arguments` begins with the program. This needs neither an application object nor a display.
CommandLine parseCommandLine(const QStringList& arguments);

} // namespace numberyard
