#include "app/cli/dispatch.h"
#include "app/server/commands.h"
#include "app/server/opening.h"

#include <QCoreApplication>

using namespace numberyard;

int main(int argc, char* argv[]) {
    // GLib's event loop costs several times as much for each socket.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication app(argc, argv);
    // It names the data folder.
    QCoreApplication::setApplicationName(QStringLiteral("numberyard-server"));
    const cli::Command serve = server::serveCommand();
    QList<cli::Command> commands = QList{serve} + server::admissionCommands() + server::staffCommands() +
                                   server::schoolCommands() + server::copyCommands();
    for (cli::Command& command : commands) {
        command.options += server::storageOptions();
        command.run = server::refusingFaults(command.run);
    }
    return cli::dispatch({QCoreApplication::applicationName(), commands, serve.name});
}
