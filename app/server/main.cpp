#include "app/cli/dispatch.h"
#include "app/server/commands.h"

#include <QCoreApplication>

using namespace numberyard;

int main(int argc, char* argv[]) {
    const QCoreApplication app(argc, argv);
    // It names the data folder.
    QCoreApplication::setApplicationName(QStringLiteral("numberyard-server"));
    const cli::Command serve = server::serveCommand();
    return cli::dispatch(
        {QCoreApplication::applicationName(), QList{serve} + server::admissionCommands(), serve.name});
}
