#include "app/cli/dispatch.h"
#include "app/cli/games.h"
#include "app/cli/paper_commands.h"
#include "app/cli/room_commands.h"
#include "app/cli/roster_commands.h"
#include "app/cli/school_commands.h"
#include "app/cli/topic_commands.h"
#include "app/cli/transfer_commands.h"
#include "base/assets.h"

#include <QCoreApplication>
#include <QGuiApplication>
#include <QTranslator>

#include <memory>
#include <span>

using namespace numberyard::cli;
using namespace Qt::StringLiterals;

namespace {

QList<Command> allCommands() {
    QList<Command> commands;
    for (const QList<Command>& ofGame : numberyard::commandsOfGames())
        commands += ofGame;
    return commands + topicCommands() + rosterCommands() + paperCommands() + transferCommands() +
           roomCommands() + schoolCommands();
}

// Only the commands that draw text wait for the fonts.
std::unique_ptr<QCoreApplication> applicationFor(int& argc, char** argv) {
    const std::span words(argv, static_cast<std::size_t>(argc));
    const auto named = [&](const Command& command) {
        return std::ranges::any_of(words,
                                   [&](const char* word) { return command.name == QLatin1StringView(word); });
    };
    if (std::ranges::none_of(paperCommands(), named))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifdef Q_OS_LINUX
    // Windows and macOS need no display for their own platforms, which alone know the system's fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    // A scheduled job has no such folder, and Qt 6.4 would add a line about it to every error.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains(u"XDG_RUNTIME_DIR"_s))
                usual(type, context, message);
        });
#endif
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char* argv[]) {
    const std::unique_ptr<QCoreApplication> app = applicationFor(argc, argv);
    // English has a catalogue for its plurals.
    QTranslator english;
    if (english.load(numberyard::assets::pathOf(u"language-en/words.qm"_s)))
        QCoreApplication::installTranslator(&english);
    // It names the data folder.
    QCoreApplication::setApplicationName(u"numberyard"_s);
    return dispatch({u"numberyard-cli"_s, allCommands()});
}
